import type { Ray } from "../shapes.ts";
import { along, distance, dot, length, reject, sub, unit, type Vec3 } from "../vector.ts";
import { earliest, type Entry } from "./entry.ts";

/**
 * Where `from + t · step` comes within `radius` of the origin: go to the nearest approach, then back by
 * half the chord. This is the quadratic formula, in an order that does not cancel for a small, far ball.
 */
function enterRound(from: Vec3, step: Vec3, radius: number, slack: number): Entry | null {
  const direction = unit(step);
  if (!direction) return null;
  const nearest = reject(reject(from, direction), direction);
  const miss = length(nearest);
  if (miss > radius + slack) return null;
  const halfChord = Math.sqrt(Math.max(0, (radius - miss) * (radius + miss)));
  // The step of a ray that runs all but along a cylinder may be too short to square.
  const t = (-dot(from, direction) - halfChord) / dot(step, direction);
  if (!(t >= 0 && t < Infinity)) return null;
  return { distance: t, normal: radius > slack ? unit(along(nearest, direction, -halfChord)) : null };
}

/** A point is a ball of radius 0. */
export const enterBall = (ray: Ray, center: Vec3, radius: number, slack: number): Entry | null =>
  enterRound(sub(ray.origin, center), ray.direction, radius, slack);

/** Seen along its axis, a cylinder is a circle. A hit counts if it is between the two ends. */
function enterSide(ray: Ray, start: Vec3, end: Vec3, radius: number, slack: number): Entry | null {
  const axis = unit(sub(end, start));
  if (!axis) return null;
  const offset = sub(ray.origin, start);
  const entry = enterRound(reject(offset, axis), reject(ray.direction, axis), radius, slack);
  if (!entry) return null;
  const height = dot(along(offset, ray.direction, entry.distance), axis);
  if (height < 0 || height > distance(start, end)) return null;
  // On a very thin cylinder, rounding would otherwise tilt the normal along the axis.
  return { distance: entry.distance, normal: entry.normal && unit(reject(entry.normal, axis)) };
}

/** A capsule is a cylinder and two balls, and a segment is a capsule of radius 0. */
export function enterCapsule(ray: Ray, start: Vec3, end: Vec3, radius: number, slack: number): Entry | null {
  return earliest([
    enterSide(ray, start, end, radius, slack),
    enterBall(ray, start, radius, slack),
    enterBall(ray, end, radius, slack),
  ]);
}
