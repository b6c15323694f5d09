import { expect } from "vitest";
import { lesson } from "../../../src/lessons/characters/inner-edges/lesson.tsx";
import { runOf, SLOP } from "../../../src/lessons/characters/inner-edges/floor.ts";
import { expectQuoted } from "../quoted.ts";
import { changing, wordedBy } from "../worded.ts";

const claim = wordedBy(lesson);
const now = (scene) => runOf(scene).frames[runOf(scene).zero];

export const cases = {
  catches: claim("Caught", (scene) => expectQuoted(now(scene).contacts[0].normal, [-1, 0, 0])),
  smooth: claim("Smooth", (scene) => {
    for (let speed = 1; speed <= 8; speed += 0.7)
      expectQuoted(runOf(changing(scene, { speed })).frames.at(-1).bodies[1].velocity, [speed, 0, 0], 1e-3);
  }),
  ridge: claim("On the ridge", (scene) => {
    expectQuoted(now(scene).contacts[0].normal, [0, 1, 0]);
    expect(lesson.verdict(changing(scene, { frame: 70 })).word).toBe("On a face");
  }),
  challenge: claim("Caught"),
};

export const solution = { speed: 5.2 };
export const nearMiss = { speed: 1 };
export const falsePasses = {
  "the mesh's normals": { neighbours: 1 },
  "a start at the far end": { start_position_x: 2.4 },
  "a flight": { start_position_y: 3, speed: 8 },
};

export function quotes(of) {
  const { before, bodies } = now(of("catches").scene);
  return { "has sunk: here": SLOP, "the speed falls from": [before[1].velocity[0], bodies[1].velocity[0]] };
}
