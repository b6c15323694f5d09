import { expect } from "vitest";
import {
  aabb,
  contact,
  intersects,
  obb,
  plane,
  point,
  ray,
  segment,
  triangle,
} from "../../src/geometry/index.ts";

/** Compares numbers, or lists of them, to 12 places. */
export function expectNear(actual, expected, digits = 12) {
  if (!Array.isArray(expected)) return expect(actual).toBeCloseTo(expected, digits);
  expect(actual).toHaveLength(expected.length);
  expected.forEach((each, i) => expectNear(actual[i], each, digits));
}

export const tri = (a, b, c) => triangle({ a, b, c });
export const seg = (start, end) => segment({ start, end });
export const aim = (origin, direction) => ray({ origin, direction });
export const dotAt = (position) => point({ position });
export const level = (distance) => plane({ normal: [0, 1, 0], distance });

export const cube = aabb({ halfSize: [1, 1, 1] });
export const unitTriangle = tri([0, 0, 0], [1, 0, 0], [0, 1, 0]);

/** Two cubes whose edges cross 0.1 apart, while all six face axes overlap. */
export const edgeOnEdge = [
  obb({ halfSize: [1, 1, 1], rotation: [0, 0, Math.PI / 4] }),
  obb({ center: [2 * Math.SQRT2 + 0.1, 0, 0], halfSize: [1, 1, 1], rotation: [0, Math.PI / 4, 0] }),
];

/** Asserts the verdict of `intersects` and of `contact`, in both orders. */
export function expectVerdict(a, b, verdict) {
  const answers = [
    [a, b],
    [b, a],
  ].flatMap(([p, q]) => [intersects(p, q), contact(p, q).relation !== "separate"]);
  expect(answers).toEqual(Array(4).fill(verdict));
}
