import { tuple } from "../fields.ts";
import type { Contact } from "../results.ts";
import type { Vec3 } from "../vector.ts";

/** Names the relation for a signed distance. Within the tolerance that distance is exactly 0. */
export function describe(
  distance: number,
  normal: Vec3,
  pointA: Vec3,
  pointB: Vec3,
  tolerance: number,
): Contact {
  const touching = Math.abs(distance) <= tolerance;
  return {
    relation: touching ? "touching" : distance > 0 ? "separate" : "overlapping",
    distance: touching ? 0 : distance,
    normal: tuple(normal[0], normal[1], normal[2]),
    pointA: tuple(pointA[0], pointA[1], pointA[2]),
    pointB: tuple(pointB[0], pointB[1], pointB[2]),
  };
}
