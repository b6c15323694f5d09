import { expect } from "vitest";
import { lesson } from "../../../src/lessons/many-shapes/sweep-and-prune/lesson.tsx";
import { COUNT, meanOf, runOf } from "../../../src/lessons/many-shapes/sweep-and-prune/run.ts";
import { wordedBy } from "../worded.ts";

const claim = wordedBy(lesson);
const first = (scene) => runOf(scene).frames[0];
const PAIRS = (COUNT * (COUNT - 1)) / 2;

export const cases = {
  ends: claim("End 11 of 20"),
  "few-swaps": claim(/^Swaps: \d$/, (scene) =>
    expect(Math.max(...runOf(scene).frames.map(({ swaps }) => swaps))).toBeLessThan(6),
  ),
  "in-a-line": claim("Swaps: 0", (scene) => expect(first(scene).met).toEqual([])),
  challenge: claim("Swaps: 0"),
};

export const solution = { turn: 90, roam: 1 };
export const nearMiss = { turn: 45, roam: 1 };

export function quotes(of) {
  return {
    "sweep hands on": [first(of("ends").scene).tested.length, PAIRS],
    "In this run that is": [meanOf(of("few-swaps").scene, ({ swaps }) => swaps), 2 * COUNT],
    "every other. All": first(of("in-a-line").scene).tested.length,
  };
}
