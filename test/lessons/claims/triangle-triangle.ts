import { expect } from "vitest";
import { intersects, point } from "../../../src/geometry/index.ts";
import { sharedSet } from "../../../src/geometry/sharedSet.ts";
import { gapsOf, partingRows, widest } from "../axisGaps.ts";

const holdsCornerOf = (outer, { a, b, c }) =>
  [a, b, c].some((position) => intersects(outer, point({ position })));

export const cases = {
  piercing: {
    word: "Crossing",
    holds(scene) {
      expect(gapsOf(scene)).toHaveLength(11);
      expect(widest(gapsOf(scene))).toBeCloseTo(-0.8, 9);
      expect(sharedSet(scene.shape("s"), scene.shape("t")).kind).toBe("segment");
    },
  },
  apart: { word: "Separate", holds: (scene) => expect(partingRows(scene)[0]).toBe(0) },
  coplanar: {
    word: "Separate",
    holds(scene) {
      expect(gapsOf(scene)).toHaveLength(17);
      expect(partingRows(scene)[0]).toBeGreaterThanOrEqual(11);
    },
  },
  "coplanar-star": {
    word: "Meeting",
    holds(scene) {
      const [s, t] = [scene.shape("s"), scene.shape("t")];
      expect(gapsOf(scene)).toHaveLength(17);
      expect(partingRows(scene)).toEqual([]);
      expect(holdsCornerOf(s, t) || holdsCornerOf(t, s)).toBe(false);
    },
  },
  challenge: { word: "Crossing", holds: (scene) => expect(partingRows(scene)).toEqual([]) },
};

export const solution = { t_a_x: 2.5, t_b_x: 3.7, t_c_x: 1.5 };
export const nearMiss = { ...solution, t_a_y: 0.1 };

export function quotes(of) {
  const count = (name) => gapsOf(of(name).scene).length;
  return {
    "1 + 1 + 3 \\times 3 =": [count("piercing"), -of("piercing").gap],
    "six axes and makes": count("coplanar"),
    "Here none of the": count("coplanar-star"),
  };
}
