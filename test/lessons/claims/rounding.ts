import { expect } from "vitest";
import { TOLERANCE } from "../../../src/geometry/tolerance.ts";
import { mistakes, SAMPLES, settingOf, SIZES } from "../../../src/lessons/in-a-game/rounding/trial.ts";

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
      expect(wrong("exact", scene)).toEqual([42, 0]);
      expect(wrong("fixed", scene)).toEqual([0, 0]);
      for (const size of range(-12, 12)) {
        expect(wrong("exact", scene, { size })[0]).toBeGreaterThan(0);
        expect(wrong("relative", scene, { size })).toEqual([0, 0]);
      }
    },
  },
  tiny: { word: "Epsilon too large", holds: (scene) => expect(wrong("fixed", scene)).toEqual([0, 5]) },
  huge: { word: "Epsilon too small", holds: (scene) => expect(wrong("fixed", scene)).toEqual([22, 0]) },
  "far-from-origin": {
    word: "Epsilon too small",
    holds(scene) {
      expect(settingOf(scene)).toMatchObject({ size: 0, away: 9 });
      expect(wrong("fixed", scene)).toEqual([37, 0]);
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
        16,
      );
    },
  },
};

export const solution = { epsilon: -5, size: -6 };
export const nearMiss = { epsilon: -5, size: 3 };
