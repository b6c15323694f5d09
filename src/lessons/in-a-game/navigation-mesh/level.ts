import { planeFromTriangle, type Triangle } from "../../../geometry/index.ts";
import type { Vec3 } from "../../../vector.ts";
import { meshOf } from "../mesh.ts";

/** A mound, a ramp up to a terrace, a steep bank and a flat path, in a ring round a pond. */
// prettier-ignore
export const LEVEL: readonly Triangle[] = meshOf(
  [
    [-5, 0, -2], [-2, 0, -3], [2, 2, -3], [5, 2, -3], [-5, 0, 2],
    [-2, 0, -0.5], [2, 2, -0.5], [5, 2, -0.5], [-1.5, 0, 1.5], [2, 0, 1],
    [5, 0, 1], [-2.5, 0, 3], [1.5, 0, 3], [4.5, 0, 3], [-3.5, 0.6, 0],
  ],
  [
    [14, 1, 0], [14, 5, 1], [14, 8, 5], [14, 11, 8], [14, 4, 11], [14, 0, 4], // mound
    [1, 5, 6], [1, 6, 2], // ramp
    [2, 6, 7], [2, 7, 3], // terrace
    [6, 9, 10], [6, 10, 7], // bank
    [8, 11, 12], [8, 12, 9], [9, 12, 13], [9, 13, 10], // path
  ],
);

/** Scenery, which is no part of the floor: the water, and the cliff behind it. */
// prettier-ignore
export const [POND, CLIFF]: [Vec3[], Triangle[]] = [
  [[-2, 0, -0.5], [-1.5, 0, 1.5], [2, 0, 1], [2, 0, -0.5]],
  meshOf([[-2, 0, -0.5], [2, 0, -0.5], [2, 2, -0.5], [2, 0, 1]], [[0, 1, 2], [1, 3, 2]]),
];

/** In degrees: the angle between a triangle's normal and the vertical. */
export const slopeOf = (triangle: Triangle): number =>
  (Math.acos(Math.abs(planeFromTriangle(triangle)!.normal[1])) * 180) / Math.PI;

export const noSteeperThan = (limit: number): Triangle[] =>
  LEVEL.filter((triangle) => slopeOf(triangle) <= limit);
