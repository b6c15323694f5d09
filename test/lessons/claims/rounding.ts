import { expect } from "vitest";
import { TOLERANCE } from "../../../src/geometry/precision.ts";
import { mistakes, SAMPLES, settingOf, SIZES } from "../../../src/lessons/in-a-game/rounding/trial.ts";
import { about } from "../quoted.ts";

/** How many points a test wrongly rejects, and how many it wrongly accepts. */
function wrong(test, scene, changes = {}) {
  const samples = mistakes(test, { ...settingOf(scene), ...changes });
  const accepted = samples.filter(({ lift }) => lift > 0).length;
  return [samples.length - accepted, accepted];
}

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

export const cases = {
  "exactly-zero": {
    word: "Epsilon holds",
    holds(scene) {
      expect([SAMPLES.length, SAMPLES.filter(({ lift }) => lift > 0).length]).toEqual([50, 5]);
      expect([TOLERANCE, scene.dial("epsilon")]).toEqual([1e-12, -8]);
      expect(wrong("exact", scene)).toEqual([37, 0]);
      expect(wrong("fixed", scene)).toEqual([0, 0]);
      for (const size of range(-12, 12)) {
        expect(wrong("exact", scene, { size })[0]).toBeGreaterThan(0);
        expect(wrong("relative", scene, { size })).toEqual([0, 0]);
      }
    },
  },
  tiny: { word: "Epsilon too large", holds: (scene) => expect(wrong("fixed", scene)).toEqual([0, 5]) },
  huge: { word: "Epsilon too small", holds: (scene) => expect(wrong("fixed", scene)).toEqual([36, 0]) },
  "far-from-origin": {
    word: "Epsilon too small",
    holds(scene) {
      expect(settingOf(scene)).toMatchObject({ size: 0, away: 9 });
      expect(wrong("fixed", scene)).toEqual([31, 0]);
      // No lucky size, at which coordinates come out round, rescues an epsilon that is lost in their noise.
      for (const away of range(0, 13))
        for (const size of range(9 - away, 12))
          expect(wrong("fixed", scene, { size, away })[0]).toBeGreaterThan(0);
      for (const away of range(0, 11)) expect(wrong("relative", scene, { away })).toEqual([0, 0]);
      expect(wrong("relative", scene, { away: 12 })).toEqual([0, 5]);
    },
  },
  challenge: {
    word: "Epsilon holds",
    holds(scene) {
      for (const epsilon of range(-18, 0))
        expect(SIZES.some((size) => String(wrong("fixed", scene, { epsilon, size })) !== "0,0")).toBe(true);
      expect(range(-12, 12).filter((size) => String(wrong("fixed", scene, { size })) === "0,0")).toHaveLength(
        15,
      );
    },
  },
};

export const solution = { epsilon: -5, size: -6 };
export const nearMiss = { epsilon: -5, size: 3 };

export function quotes(of) {
  const lifted = SAMPLES.filter(({ lift }) => lift > 0).length;
  const [zero, tiny, huge, far] = ["exactly-zero", "tiny", "huge", "far-from-origin"].map(
    (name) => of(name).scene,
  );
  const power = (scene, dial) => 10 ** scene.dial(dial);
  return {
    "the same exam.": [SAMPLES.length - lifted, lifted],
    "about 16 significant digits": [],
    "s === 0 rejects": [wrong("exact", zero)[0], SAMPLES.length - lifted],
    "But 16 _significant_": [],
    "noise is about 1e-16": [],
    "TOLERANCE is": TOLERANCE,
    "everything touches At size": [power(tiny, "size"), power(tiny, "epsilon"), wrong("fixed", tiny)[1]],
    "in the noise At size": [
      power(huge, "size"),
      about(Number.EPSILON * 2 ** Math.floor(Math.log2(power(huge, "size"))), 0.2),
      wrong("fixed", huge)[0],
    ],
    "This triangle has size": [power(far, "size"), power(far, "away"), wrong("fixed", far)[0]],
    "its coordinates are near":
      10 **
      (range(-9, 0).findLast((size) => String(wrong("fixed", far, { size })) === "0,0") + far.dial("away")),
    "Push the distance to": 10 ** range(0, 13).find((away) => wrong("relative", far, { away })[1] > 0),
    "32-bit floats of most game engines keep only about 7": [],
  };
}

export const falsePasses = {
  "a size between the table's columns fails": { epsilon: -6, away: 4, size: 12 },
  "an epsilon that fails everywhere": { epsilon: -18 },
};
