import { along, distance, dot, length, negate, normalize, sub, type Vec3 } from "../../geometry/vector.ts";
import { signedDistance } from "../routines/closest.ts";
import type { Plane, Sphere } from "../routines/shapes.ts";

/** The first touch, as the first shape slides. */
export interface Impact {
  /** The share of the move: 0 if they meet at the start. */
  readonly time: number;
  /** Of length 1, from the first shape to the second. */
  readonly normal: Vec3;
}

/** Leaves out rounding at a touch. */
export function sweepAtPlane(sphere: Sphere, plane: Plane, move: Vec3): Impact | null {
  const s = signedDistance(plane, sphere.center);
  const normal = s > 0 ? negate(plane.normal) : plane.normal;
  const gap = Math.abs(s) - sphere.radius;
  if (gap <= 0) return { time: 0, normal };

  // How much of the move goes towards the plane.
  const speed = dot(move, normal);
  if (speed < gap) return null;
  return { time: gap / speed, normal };
}

/** Leaves out rounding at a touch. */
export function sweepAtSphere(a: Sphere, b: Sphere, move: Vec3): Impact | null {
  // Shrink a to its centre, and grow b by that radius. The move is then a ray.
  const r = a.radius + b.radius;
  const v = sub(b.center, a.center);
  if (length(v) <= r) return { time: 0, normal: length(v) > 0 ? normalize(v) : [1, 0, 0] };

  const u = normalize(move);
  const m = dot(v, u);
  const d = distance(along(a.center, u, m), b.center);
  if (m <= 0 || d > r) return null;

  const reach = m - Math.sqrt(r * r - d * d);
  if (reach > length(move)) return null;
  return { time: reach / length(move), normal: normalize(along(v, u, -reach)) };
}
