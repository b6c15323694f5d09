import { dot, length, normalize, type Vec3 } from "../../geometry/vector.ts";
import type { Draft } from "../context.ts";
import { EPSILON } from "./basics.ts";
import type { OBB } from "./shapes.ts";

/** The stretch of an axis that a shape covers. */
export interface Interval {
  readonly min: number;
  readonly max: number;
}

/** The centre, give or take the projected radius. */
export function shadow(box: OBB, axis: Vec3): Interval {
  const middle = dot(box.center, axis);
  let r = 0;
  for (let i = 0; i < 3; i++) r += box.halfSize[i]! * Math.abs(dot(box.axes[i]!, axis));
  return { min: middle - r, max: middle + r };
}

export function shadowOfCorners(corners: readonly Vec3[], axis: Vec3): Interval {
  let low = Infinity;
  let high = -Infinity;
  for (const corner of corners) {
    low = Math.min(low, dot(corner, axis));
    high = Math.max(high, dot(corner, axis));
  }
  return { min: low, max: high };
}

/** Negative where they overlap. */
export function gapBetween(p: Interval, q: Interval): number {
  return Math.max(q.min - p.max, p.min - q.max);
}

export type SeparatingAxesSteps = {
  candidates(count: number): Draft;
  skip(candidate: Vec3): Draft | null;
  axis(axis: Vec3, p: Interval, q: Interval): Draft | null;
  verdict(): Draft;
};

/** An engine would stop at the first gap. This goes on, to find the widest. */
export function widestGap(
  a: readonly Vec3[],
  b: readonly Vec3[],
  candidates: readonly Vec3[],
  steps?: SeparatingAxesSteps,
): number {
  let widest = -Infinity;

  for (const candidate of candidates) {
    // The zero vector is no axis.
    if (length(candidate) < EPSILON) steps?.skip(candidate);
    if (length(candidate) < EPSILON) continue;

    const axis = normalize(candidate);
    const p = shadowOfCorners(a, axis);
    const q = shadowOfCorners(b, axis);
    widest = Math.max(widest, gapBetween(p, q));
    steps?.axis(axis, p, q);
  }

  return widest;
}
