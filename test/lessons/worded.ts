import { expect } from "vitest";
import { sceneOf } from "../../src/lessons/frame/values.ts";

/** A case whose readout says `word`, and of which `more` holds too. */
export const wordedBy = (lesson) => (word, more) => ({
  word,
  holds(scene) {
    expect(lesson.verdict(scene).word).toMatch(word);
    more?.(scene);
  },
});

export const changing = (scene, changes) => sceneOf(scene.preset, { ...scene.values, ...changes });
