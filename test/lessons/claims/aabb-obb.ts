import { expect } from "vitest";
import { separatingAxes } from "../../../src/geometry/index.ts";
import { gapsOf, partingRows, widest } from "../axisGaps.ts";

export const cases = {
  "aabb-face": { word: "Separate", holds: (scene) => expect(partingRows(scene)[0]).toBe(0) },
  "obb-face": {
    word: "Separate",
    holds(scene) {
      expect(partingRows(scene)[0]).toBe(4);
      expect(gapsOf(scene)[4]).toBeCloseTo(0.55, 2);
    },
  },
  "edge-axis": {
    word: "Separate",
    holds(scene) {
      expect(widest(gapsOf(scene).slice(0, 6))).toBeLessThan(-0.2);
      expect(partingRows(scene)).toEqual([7]);
    },
  },
  "no-axis": {
    word: "Overlapping",
    holds(scene) {
      expect(widest(gapsOf(scene))).toBeLessThan(0);
      expect(gapsOf(scene)).toContain(null);
    },
  },
  challenge: { word: "Separate", holds: (scene) => expect(partingRows(scene)).toContain(0) },
};

export const solution = { b_center_x: 1.6, b_center_y: -1.6 };
export const nearMiss = { b_center_x: 2.6, b_center_y: -1.6 };

export function quotes(of) {
  const { a, b, scene } = of("obb-face");
  return {
    "That makes 3 + 3 + 3 \\times 3 =": separatingAxes(a, b).length,
    "5 to 7 belong": [],
    "and 8 to 16 are": [],
    "a gap of": gapsOf(scene)[4],
  };
}
