import { cornersOf, type Box } from "../../../geometry/box.ts";
import type { Interval } from "../../../geometry/index.ts";
import { dot, type Vec3 } from "../../../vector.ts";

export function shadow(box: Box, axis: Vec3): Interval {
  const places = cornersOf(box).map((corner) => dot(corner, axis));
  return { min: Math.min(...places), max: Math.max(...places) };
}

export function gapOnAxis(a: Box, b: Box, axis: Vec3): number {
  const p = shadow(a, axis);
  const q = shadow(b, axis);
  // Either shadow may come first. Negative means that they overlap.
  return Math.max(q.min - p.max, p.min - q.max);
}
