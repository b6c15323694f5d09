import { closestOnRay, nearestApproach } from "../lines.ts";
import { TOLERANCE } from "../precision.ts";
import type { Contact } from "../results.ts";
import type { Ray } from "../shapes.ts";
import { areParallel, toleranceFor } from "../tolerance.ts";
import { along, commonNormal, distance, dot, negate, perpendicular, maxAbs, sub, unit } from "../vector.ts";
import { describe } from "./describe.ts";

/**
 * Two rays are closest where their lines are, if that is ahead of both origins, and otherwise at one of
 * the origins. The first may be very far off, and the tolerance then grows with it.
 */
export function rayRayContact(a: Ray, b: Ray): Contact {
  const across = areParallel(a.direction, b.direction) ? null : commonNormal(a.direction, b.direction);
  const tolerance = toleranceFor(a, b);

  if (across) {
    const t = nearestApproach(a.origin, a.direction, b.origin, b.direction);
    const onA = along(a.origin, a.direction, t);
    if (t > 0 && dot(sub(onA, b.origin), b.direction) > 0) {
      const height = dot(sub(b.origin, a.origin), across);
      const normal = height < 0 ? negate(across) : across;
      return describe(
        Math.abs(height),
        normal,
        onA,
        along(onA, across, height),
        Math.max(tolerance, TOLERANCE * maxAbs(onA)),
      );
    }
  }

  const facingA = closestOnRay(b.origin, b.direction, a.origin);
  const facingB = closestOnRay(a.origin, a.direction, b.origin);
  const [onA, onB] =
    distance(a.origin, facingA) <= distance(facingB, b.origin) ? [a.origin, facingA] : [facingB, b.origin];
  const gap = distance(onA, onB);
  const normal = gap > tolerance ? unit(sub(onB, onA))! : (across ?? perpendicular(a.direction));
  return describe(gap, normal, onA, onB, tolerance);
}
