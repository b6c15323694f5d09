import { expect } from "vitest";
import { explainSweep } from "../../../src/explain/sweep/explainSweep.ts";
import { flatContact } from "../../../src/geometry/flat.ts";
import { contact, sweep } from "../../../src/geometry/index.ts";
import { moveIn } from "../../../src/lessons/moving-shapes/time-of-impact/lesson.tsx";
import { dot } from "../../../src/vector.ts";

const motionIn = (scene) => [scene.shape("a"), scene.shape("b"), moveIn(scene)];
const stepsIn = (scene) => explainSweep(...motionIn(scene)).steps;
const timesIn = (scene) => stepsIn(scene).map(({ marks }) => marks[0].time);

const claim = (word, steps, more) => ({
  word,
  holds(scene) {
    const hit = sweep(...motionIn(scene));
    expect([hit ? "Hit" : "Miss", stepsIn(scene).length]).toEqual([word, steps]);
    more?.(scene, hit);
  },
});

export const cases = {
  advance: claim("Hit", 4),
  solid: claim("Hit", 4),
  miss: claim("Miss", 2),
  graze: claim("Hit", 21, (scene) => {
    const left = timesIn(scene).map((t) => 0.5 - t);
    for (let i = 2; i < 12; i++) expect(left[i] / left[i - 1]).toBeCloseTo(0.5, 1);
  }),
  start: claim("Hit", 1, (scene, { time }) => {
    const [a, b, move] = motionIn(scene);
    expect([time, dot(flatContact(a, b, [0, 0, 1]).normal, move) < 0]).toEqual([0, true]);
  }),
  challenge: claim("Hit", 4),
};

export const solution = { end_position_y: 2.65 };
export const nearMiss = { end_position_y: 2 };
export const falsePasses = {
  "a miss": { end_position_y: 4 },
  "a start in overlap": { a_center_x: 0, a_center_y: 1, end_position_y: 1 },
  "a move out of the page": { end_position_z: 40 },
};

export function quotes(of) {
  const { scene } = of("advance");
  const [a, b, move] = motionIn(scene);
  const { distance, normal } = contact(a, b);
  return {
    "In the first,": [distance, dot(normal, move), timesIn(scene).slice(1)],
    "the list has": stepsIn(of("graze").scene).length,
  };
}
