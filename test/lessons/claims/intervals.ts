import { expect } from "vitest";
import { cornersOf } from "../../../src/geometry/box.ts";
import { interval } from "../../../src/geometry/index.ts";
import { dot, length, unit } from "../../../src/geometry/vector.ts";
import { intervalByCorners, intervalByRadius, reaches } from "../../../src/lessons/foundations/measures.ts";
import { normalize } from "../../../src/vector.ts";
import { expectQuoted } from "../quoted.ts";

const partsOf = (scene) => [scene.shape("box"), unit(scene.shape("axis").position)];
const ends = ({ min, max }) => [min, max];

/** The shadow's ends, on which both of the page's methods must agree with the library. */
function shadowIn(scene) {
  const shadow = ends(interval(...partsOf(scene)));
  expectQuoted(ends(intervalByCorners(...partsOf(scene))), shadow);
  expectQuoted(ends(intervalByRadius(...partsOf(scene))), shadow);
  return shadow;
}

export const cases = {
  aabb: {
    word: "Shadow",
    holds(scene) {
      const [box, u] = partsOf(scene);
      expect(box.kind).toBe("aabb");
      expectQuoted(
        [u, box.halfSize, reaches(box, u)],
        [
          [0.8, 0, -0.6],
          [1.5, 0.75, 0.5],
          [1.2, 0, 0.3],
        ],
      );
      expectQuoted([shadowIn(scene), dot(box.halfSize, u)], [[1, 4], 0.9]);
    },
  },
  obb: {
    word: "Shadow",
    holds(scene) {
      const [min, max] = shadowIn(scene);
      expectQuoted((min + max) / 2, 2.5);
      expect(Math.abs(max - min - 3)).toBeGreaterThan(0.2);
    },
  },
  "eight-corners": {
    word: "Shadow",
    holds(scene) {
      const [box, u] = partsOf(scene);
      const drops = cornersOf(box)
        .map((corner) => dot(corner, u))
        .sort((s, t) => s - t);
      expectQuoted([drops[0], drops[7]], shadowIn(scene));
      for (let i = 1; i < 8; i++) expect(drops[i] - drops[i - 1]).toBeGreaterThan(0.1);
    },
  },
  "centre-and-radius": {
    word: "Shadow",
    holds(scene) {
      const legs = reaches(...partsOf(scene));
      expect(Math.min(...legs)).toBeGreaterThan(0.1);
      expectQuoted(2.5 + legs[0] + legs[1] + legs[2], shadowIn(scene)[1]);
    },
  },
  challenge: {
    word: "Shadow",
    holds(scene) {
      const { halfSize } = scene.shape("box");
      expectQuoted([2 * halfSize[0], 2 * length(halfSize)], [3, 3.5]);
    },
  },
};

export const solution = { axis_position_x: 3, axis_position_y: 1.4, axis_position_z: -1.45 };
// The diagonal of a face, not of the box.
export const nearMiss = { axis_position_x: 3, axis_position_y: 1.5, axis_position_z: 0 };

export function quotes(of) {
  const { box, axis } = of("aabb");
  const u = normalize(axis.position);
  const { min, max } = interval(box, u);
  const [x, y, z] = u.map((part, i) => Math.abs(part) * box.halfSize[i]);
  return {
    "its middle stays at": (min + max) / 2,
    "In the first figure u =": [u, box.halfSize, x, y, z, (max - min) / 2, (min + max) / 2, (max - min) / 2],
    "would get r =": [x, z, dot(u, box.halfSize)],
  };
}
