import { expect } from "vitest";
import { explain } from "../../../src/explain/index.ts";
import { roundsIn } from "../../../src/lessons/convex-shapes/gjk/lesson.ts";

const stepsIn = (scene) =>
  explain(scene.shape("a"), scene.shape("b"), { plane: scene.preset.plane, method: "gjk" }).steps;

const claim = (word, ending) => ({
  word,
  holds(scene) {
    expect(stepsIn(scene).find(({ decides }) => decides).sentence).toMatch(ending);
    expect(roundsIn(scene)).toBeGreaterThan(1);
  },
});

export const cases = {
  flat: {
    word: "Separate",
    holds: (scene) => expect(stepsIn(scene)[scene.preset.step - 1].id).toBe("search 1"),
  },
  distance: claim("Separate", /are apart/),
  overlapping: claim("Overlapping", /a triangle that holds the origin/),
  solid: claim("Separate", /are apart/),
  "solid-overlapping": claim("Overlapping", /a tetrahedron that holds the origin/),
  sphere: claim("Separate", /further from the origin than the radius/),
  challenge: claim("Separate", /are apart/),
};

export const solution = { b_position_x: 2.1, b_position_y: 2 };
export const nearMiss = { b_position_x: 2.3, b_position_y: 1.4 };
export const falsePasses = { "touching at the first corner": { b_position_x: 1.62, b_position_y: 1.52 } };
