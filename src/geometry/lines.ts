import { along, dot, reject, sub, type Vec3 } from "./vector.ts";

/** Project `p` on the segment's line, and stop at an end if the foot lies beyond it. */
export function closestOnSegment(start: Vec3, end: Vec3, p: Vec3): Vec3 {
  const edge = sub(end, start);
  const progress = dot(sub(p, start), edge);
  if (progress <= 0) return start;
  const whole = dot(edge, edge);
  return progress >= whole ? end : along(start, edge, progress / whole);
}

export const closestOnRay = (origin: Vec3, direction: Vec3, p: Vec3): Vec3 =>
  along(origin, direction, Math.max(0, dot(sub(p, origin), direction)));

/**
 * The t at which `from + t · step` passes nearest to a line with a unit `direction`; NaN if they are
 * exactly parallel. Seen along that line it is a single point, and this is a plain projection. Unlike
 * Cramer's rule, that keeps its digits when the lines are nearly parallel.
 */
export function nearestApproach(from: Vec3, step: Vec3, through: Vec3, direction: Vec3): number {
  const sideways = reject(step, direction);
  return dot(reject(sub(through, from), direction), sideways) / dot(sideways, sideways);
}
