import { expect } from "vitest";
import { intersects, point } from "../../../src/geometry/index.ts";
import { gapsOf, partingRows } from "../axisGaps.ts";

function cornersInside(scene) {
  const { a, b, c } = scene.shape("triangle");
  return [a, b, c].filter((position) => intersects(scene.shape("box"), point({ position }))).length;
}

export const cases = {
  "edge-axis": {
    word: "Separate",
    holds(scene) {
      expect(gapsOf(scene)).toHaveLength(13);
      // The box's z with the triangle's ab.
      expect(partingRows(scene)).toEqual([10]);
      expect(gapsOf(scene)[10]).toBeCloseTo(0.57, 2);
    },
  },
  "box-face": { word: "Separate", holds: (scene) => expect(partingRows(scene)[0]).toBe(0) },
  "triangle-normal": {
    word: "Separate",
    holds(scene) {
      expect(partingRows(scene)).toEqual([3]);
      expect(gapsOf(scene)[3]).toBeCloseTo(0.58, 2);
    },
  },
  overlapping: {
    word: "Overlapping",
    holds(scene) {
      expect(partingRows(scene)).toEqual([]);
      expect(cornersInside(scene)).toBe(0);
    },
  },
  challenge: { word: "Overlapping", holds: (scene) => expect(cornersInside(scene)).toBe(1) },
};

export const nearMiss = { triangle_a_x: -3.5, triangle_a_y: -1.5 };
export const solution = { ...nearMiss, triangle_c_x: 0.5, triangle_c_y: 3 };

export function quotes(of) {
  return {
    "3 + 1 + 3 \\times 3 =": gapsOf(of("edge-axis").scene).length,
    "a voxel that is": of("edge-axis").gap,
    "the plane passes": gapsOf(of("triangle-normal").scene)[3],
  };
}
