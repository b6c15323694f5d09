import type { Plane } from "../../../src/geometry/index.ts";
import {
  cross,
  dot,
  length,
} from "../../../src/geometry/vector.ts";

export function faulty(a: Plane, b: Plane): boolean {
  const sine = length(cross(a.normal, b.normal));
  return sine !== 0;
}

export function mended(a: Plane, b: Plane): boolean {
  const sine = length(cross(a.normal, b.normal));
  if (sine > 1e-12) return true;
  // Parallel: they meet only if they coincide.
  const side = Math.sign(dot(a.normal, b.normal));
  const gap = a.distance - side * b.distance;
  return Math.abs(gap) <= 1e-12 * Math.abs(a.distance);
}
