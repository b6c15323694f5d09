// What the figures of this chapter compute. Their pages show these functions.
import { axesOf, cornersOf, type Box } from "../../geometry/box.ts";
import type { Interval, Plane } from "../../geometry/index.ts";
import { dot, scale, sub, type Vec3 } from "../../vector.ts";

/** Splits v into a part along the unit vector u and a part at right angles to it. */
export function split(v: Vec3, u: Vec3): { t: number; shadow: Vec3; rest: Vec3 } {
  const t = dot(v, u);
  const shadow = scale(u, t);
  const rest = sub(v, shadow);
  return { t, shadow, rest };
}

/** Project all eight corners, and keep the least and the greatest. */
export function intervalByCorners(box: Box, u: Vec3): Interval {
  const shadows = cornersOf(box).map((corner) => dot(corner, u));
  return { min: Math.min(...shadows), max: Math.max(...shadows) };
}

/** How far along u each of the three half sizes can carry you. */
export function reaches(box: Box, u: Vec3): number[] {
  return axesOf(box).map((axis, i) => box.halfSize[i]! * Math.abs(dot(axis, u)));
}

/** Project the centre, and go the projected radius either way. */
export function intervalByRadius(box: Box, u: Vec3): Interval {
  const middle = dot(box.center, u);
  const r = reaches(box, u).reduce((sum, reach) => sum + reach);
  return { min: middle - r, max: middle + r };
}

/** Positive in front of the plane, negative behind it. The normal has length 1. */
export function signedDistance(plane: Plane, p: Vec3): number {
  return dot(plane.normal, p) - plane.distance;
}
