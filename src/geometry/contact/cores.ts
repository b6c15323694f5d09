import { radiusOf } from "../closestPoint.ts";
import type { Contact } from "../results.ts";
import type { Plane, Shape } from "../shapes.ts";
import { sizeOf, TOLERANCE } from "../tolerance.ts";
import { along, distance, length, scale, unit } from "../vector.ts";
import { bestAxis } from "./bestAxis.ts";
import { closestPair } from "./closestPair.ts";
import { coreOf } from "./core.ts";
import { describe } from "./describe.ts";

/**
 * The contact of two cores, less their radii. If the cores overlap, the best axis is the way out, and
 * the points are those that touch after that move. If not, their closest points tell everything.
 */
export function coreContact(a: Exclude<Shape, Plane>, b: Exclude<Shape, Plane>): Contact {
  const size = Math.max(sizeOf(a), sizeOf(b));
  const tolerance = TOLERANCE * size;
  const coreA = coreOf(a, size);
  const coreB = coreOf(b, size);
  const axis = bestAxis(coreA, coreB);

  // Cores in one plane show a gap of 0, give or take rounding, however far apart they are within it.
  const overlapping = axis.gap < -tolerance / 2;
  const wayOut = scale(axis.normal, overlapping ? -axis.gap : 0);
  const { onA, onB, offset } = closestPair(coreA, coreB, wayOut, axis.normal, tolerance);
  const gap = overlapping ? axis.gap : length(offset);

  // The direction between two very near points is mostly rounding, so the axis wins wherever it fits.
  const axisFits = gap <= tolerance || distance(scale(axis.normal, gap), offset) <= tolerance;
  const normal = axisFits ? axis.normal : unit(offset)!;
  const [radiusA, radiusB] = [radiusOf(a), radiusOf(b)];
  return describe(
    gap - (radiusA + radiusB),
    normal,
    along(onA, normal, radiusA),
    along(onB, normal, -radiusB),
    tolerance,
  );
}
