import { expect } from "vitest";
import { contact, intersects, interval, obb } from "../../../src/geometry/index.ts";
import { distance } from "../../../src/vector.ts";
import { gapsOf, partingRows, widest } from "../axisGaps.ts";
import { about } from "../quoted.ts";

const edgeRow = (i, j) => 6 + 3 * i + j;

export const cases = {
  "edge-edge": {
    word: "Separate",
    holds(scene) {
      const [a, b, gaps] = [scene.shape("a"), scene.shape("b"), gapsOf(scene)];
      expect(widest(gaps.slice(0, 6))).toBeCloseTo(-0.65, 2);
      expect(partingRows(scene)).toEqual([edgeRow(1, 2)]);
      expect(gaps[edgeRow(1, 2)]).toBeCloseTo(2 - 2 * Math.SQRT1_2, 5);
      expect(contact(a, b).distance).toBeCloseTo(0.59, 2);
      expect(intersects(a, obb({ ...b, center: [0.4, 0, 0] }))).toBe(true);
    },
  },
  "face-axis": { word: "Separate", holds: (scene) => expect(gapsOf(scene)[0]).toBeGreaterThan(0.5) },
  "parallel-edges": {
    word: "Separate",
    holds(scene) {
      // The first step comes before the rows, and steps count from 1.
      expect(scene.preset.step).toBe(edgeRow(1, 1) + 2);
      expect(gapsOf(scene)[edgeRow(1, 1)]).toBeNull();
      expect(widest(gapsOf(scene).slice(0, 6))).toBeGreaterThan(0);
    },
  },
  overlapping: { word: "Overlapping", holds: (scene) => expect(widest(gapsOf(scene))).toBeCloseTo(-0.41, 2) },
  challenge: { word: "Separate", holds: (scene) => expect(partingRows(scene)).toContain(3) },
};

export const solution = { b_rotation_z: 0.6 };
export const nearMiss = { b_rotation_z: 0.6, b_center_x: 2 };

export function quotes(of) {
  const { a, b, gap, scene } = of("edge-edge");
  const reach = (box) => about(interval(box, [1, 0, 0]).max - box.center[0], 0.001);
  return {
    "the shadows overlap, by": [-widest(gapsOf(scene).slice(0, 6)), gap],
    "winning axis the centres are": [
      distance(a.center, b.center),
      reach(a),
      distance(a.center, b.center),
      reach(a),
      reach(b),
      gap,
    ],
    "the least of them,": -of("overlapping").gap,
  };
}
