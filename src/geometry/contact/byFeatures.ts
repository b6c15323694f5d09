import type { Core } from "../core/core.ts";
import { TOLERANCE } from "../precision.ts";
import { distance, length, scale, unit, type Vec3 } from "../vector.ts";
import { bestAxis } from "./bestAxis.ts";
import { closestPair } from "./closestPair.ts";

/** How two cores stand: `onB` is `gap` from `onA` along `normal`, and the gap is negative in an overlap. */
export interface CoreContact {
  readonly gap: number;
  readonly normal: Vec3;
  readonly onA: Vec3;
  readonly onB: Vec3;
}

/**
 * The contact of two small cores, by trying all their features. If they overlap, the best axis is the way out,
 * and the points are those that touch after that move. If not, their closest points tell everything.
 */
export function byFeatures(a: Core, b: Core, size: number): CoreContact {
  const tolerance = TOLERANCE * size;
  const axis = bestAxis(a, b);

  // Cores in one plane show a gap of 0, give or take rounding, however far apart they are within it.
  const overlapping = axis.gap < -tolerance / 2;
  const wayOut = scale(axis.normal, overlapping ? -axis.gap : 0);
  const { onA, onB, offset } = closestPair(a, b, wayOut, axis.normal, tolerance);
  const gap = overlapping ? axis.gap : length(offset);

  // The direction between two very near points is mostly rounding, so the axis wins wherever it fits.
  const axisFits = gap <= tolerance || distance(scale(axis.normal, gap), offset) <= tolerance;
  return { gap, normal: axisFits ? axis.normal : unit(offset)!, onA, onB };
}
