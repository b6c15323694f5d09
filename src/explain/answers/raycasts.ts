import { along, distance, dot, negate, normalize, sub, type Vec3 } from "../../geometry/vector.ts";
import { EPSILON } from "../routines/basics.ts";
import { signedDistance } from "../routines/closest.ts";
import { asOBB } from "../routines/frames.ts";
import type { AABB, OBB, Plane, Ray, Sphere, Triangle } from "../routines/shapes.ts";
import { normalOf, signedArea } from "../routines/triangle.ts";

export interface Hit {
  /** Along the ray: 0 from inside. */
  readonly distance: number;
  /** Of length 1, facing the ray. */
  readonly normal: Vec3;
}

export interface TriangleHit {
  readonly distance: number;
  /** Of length 1, facing the ray. */
  readonly normal: Vec3;
  /** The weights of a, b and c. */
  readonly barycentric: Vec3;
}

/** Leaves out a ray in the plane. */
export function castAtPlane(ray: Ray, plane: Plane): Hit | null {
  const n = plane.normal;
  const rate = dot(n, ray.direction);
  if (Math.abs(rate) < EPSILON) return null;

  const t = -signedDistance(plane, ray.origin) / rate;
  if (t < 0) return null;
  return { distance: t, normal: rate < 0 ? n : negate(n) };
}

/** Leaves out rounding at a touch. */
export function castAtSphere(ray: Ray, sphere: Sphere): Hit | null {
  const { origin, direction } = ray;
  const m = dot(sub(sphere.center, origin), direction);
  const d = distance(along(origin, direction, m), sphere.center);
  const r = sphere.radius;
  if (d > r) return null;

  // The line enters at m - h and leaves at m + h.
  const h = Math.sqrt(r * r - d * d);
  if (m + h < 0) return null;
  if (m - h < 0) return { distance: 0, normal: negate(direction) };

  const p = along(origin, direction, m - h);
  return { distance: m - h, normal: normalize(sub(p, sphere.center)) };
}

/** Leaves out a ray at a slope under EPSILON. */
export function castAtOBB(ray: Ray, box: OBB): Hit | null {
  let enter = 0;
  let leave = Infinity;
  let normal = negate(ray.direction);

  for (let i = 0; i < 3; i++) {
    const axis = box.axes[i]!;
    const o = dot(sub(ray.origin, box.center), axis);
    const u = dot(ray.direction, axis);
    const h = box.halfSize[i]!;

    // Parallel: always in this slab, or never.
    if (Math.abs(u) < EPSILON) {
      if (Math.abs(o) > h) return null;
      continue;
    }

    // The slab that it enters last has the face that it hits.
    const t1 = (-h - o) / u;
    const t2 = (h - o) / u;
    if (Math.min(t1, t2) >= enter) normal = u > 0 ? negate(axis) : axis;
    enter = Math.max(enter, Math.min(t1, t2));
    leave = Math.min(leave, Math.max(t1, t2));
  }

  if (enter > leave) return null;
  return { distance: enter, normal };
}

/** Leaves out a ray at a slope under EPSILON. */
export function castAtAABB(ray: Ray, box: AABB): Hit | null {
  return castAtOBB(ray, asOBB(box));
}

/** Leaves out a ray in the plane, and slivers. */
export function castAtTriangle(ray: Ray, triangle: Triangle): TriangleHit | null {
  const { a, b, c } = triangle;
  const n = normalOf(triangle);
  const rate = dot(n, ray.direction);
  if (Math.abs(rate) < EPSILON) return null;

  const t = dot(n, sub(a, ray.origin)) / rate;
  if (t < 0) return null;

  // Each corner's weight is the share of the sub-triangle opposite it.
  const p = along(ray.origin, ray.direction, t);
  const whole = signedArea(a, b, c, n);
  const alpha = signedArea(p, b, c, n) / whole;
  const beta = signedArea(p, c, a, n) / whole;
  const gamma = signedArea(p, a, b, n) / whole;
  if (alpha < -EPSILON || beta < -EPSILON || gamma < -EPSILON) return null;

  const normal = rate < 0 ? n : negate(n);
  return { distance: t, normal, barycentric: [alpha, beta, gamma] };
}
