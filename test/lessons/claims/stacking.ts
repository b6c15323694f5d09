import { expect } from "vitest";
import { lesson } from "../../../src/lessons/response/stacking/lesson.tsx";
import { heldUnder, outcomeOf, runOf } from "../../../src/lessons/response/stacking/tower.ts";
import { changing, wordedBy } from "../worded.ts";

const claim = wordedBy(lesson);
const onFloor = (scene, passes) => heldUnder(runOf(changing(scene, { passes })).frames[0], 1);

export const cases = {
  "one-pass": claim("Falls", (scene) => {
    expect(runOf(scene).frames[0].contacts).toHaveLength(20);
    for (const passes of [1, 2, 3, 4])
      expect(onFloor(scene, passes + 1)).toBeGreaterThan(onFloor(scene, passes));
  }),
  sinks: claim("Sinks"),
  stands: claim("Stands", (scene) => expect(heldUnder(runOf(scene).frames.at(-1), 1)).toBeCloseTo(5, 2)),
  jitters: claim("Jitters", (scene) =>
    expect(new Set(runOf(scene).frames.map(({ contacts }) => contacts.length)).size).toBeGreaterThan(3),
  ),
  challenge: claim("Falls"),
};

export const solution = { passes: 8, warmStart: 1, slop: 0.015 };
export const nearMiss = { ...solution, warmStart: 0 };
export const falsePasses = {
  "a light top": { ...solution, mass: 1 },
  "more passes": { ...solution, passes: 20 },
};

export function quotes(of) {
  const [first, sinks, stands] = ["one-pass", "sinks", "stands"].map((name) => of(name).scene);
  return {
    "the floor holds only": [onFloor(first, 1), 5, 10, onFloor(first, 10), 20, onFloor(first, 20)],
    "missing passes: with": [sinks.dial("passes"), outcomeOf(runOf(sinks)).sunk],
    "add up. The same": [stands.dial("passes"), outcomeOf(runOf(stands)).sunk],
  };
}
