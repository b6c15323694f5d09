// A ray's points are origin + t * direction, for t from 0. Each test looks for a t that is on the shape.
import { along, distance, dot, sub } from "../../geometry/vector.ts";
import { EPSILON } from "../routines/basics.ts";
import { toFrame } from "../routines/frames.ts";
import { closestOfLines, lineAlong, type TwoLinesSteps } from "../routines/lines.ts";
import type { AABB, OBB, Plane, Ray, Sphere, Triangle } from "../routines/shapes.ts";
import { slabs, type SlabsSteps } from "../routines/slabs.ts";
import { isInside, normalOf, type LineTriangleSteps } from "../routines/triangle.ts";
import type { RayPlaneSteps } from "../steps/rayPlane.ts";
import type { RaySphereSteps } from "../steps/raySphere.ts";

/** Leaves out a ray at a slope under EPSILON. */
export function rayPlane(ray: Ray, plane: Plane, steps?: RayPlaneSteps): boolean {
  const s = dot(plane.normal, ray.origin) - plane.distance;
  steps?.signedDistance(s);

  // Parallel: a hit only if it starts on the plane.
  const rate = dot(plane.normal, ray.direction);
  steps?.rate(rate);
  if (Math.abs(rate) < EPSILON) return s === 0;

  const t = -s / rate;
  steps?.solve(s, rate, t);

  steps?.ahead(t);
  return t >= 0;
}

/** Leaves out rounding at a touch. */
export function raySphere(ray: Ray, sphere: Sphere, steps?: RaySphereSteps): boolean {
  const offset = sub(sphere.center, ray.origin);
  const m = dot(offset, ray.direction);
  steps?.project(offset, m);

  const q = along(ray.origin, ray.direction, m);
  const d = distance(q, sphere.center);
  const r = sphere.radius;
  steps?.approach(q, d);
  if (d > r) return false;

  // Pythagoras gives half the chord.
  const h = Math.sqrt(r * r - d * d);
  steps?.chord(m, d);

  // The line enters at m - h and leaves at m + h.
  steps?.roots(m, d);
  return m + h >= 0;
}

/** Leaves out a ray in the plane, and slivers. */
export function rayTriangle(ray: Ray, triangle: Triangle, steps?: LineTriangleSteps): boolean {
  const n = normalOf(triangle);
  steps?.normal(n);

  const s = dot(n, sub(ray.origin, triangle.a));
  const rate = dot(n, ray.direction);
  steps?.approach(n, s, rate);
  if (Math.abs(rate) < EPSILON) return false;

  const t = -s / rate;
  steps?.solve(n, s, rate, t);
  if (t < 0) return false;

  const p = along(ray.origin, ray.direction, t);
  return isInside(p, triangle, n, steps);
}

/** Leaves out a ray at a slope under EPSILON. */
export function rayAABB(ray: Ray, box: AABB, steps?: SlabsSteps): boolean {
  const o = sub(ray.origin, box.center);
  const u = ray.direction;
  steps?.frame(o, u);

  return slabs(o, u, Infinity, box.halfSize, steps);
}

/** Leaves out a ray at a slope under EPSILON. */
export function rayOBB(ray: Ray, box: OBB, steps?: SlabsSteps): boolean {
  // In its own frame the box is an AABB.
  const o = toFrame(box.axes, sub(ray.origin, box.center));
  const u = toFrame(box.axes, ray.direction);
  steps?.frame(o, u);

  return slabs(o, u, Infinity, box.halfSize, steps);
}

/** Leaves out gaps and angles under EPSILON. */
export function twoRays(a: Ray, b: Ray, steps?: TwoLinesSteps): boolean {
  const pair = closestOfLines(lineAlong(a), lineAlong(b), steps);

  steps?.compare(pair);
  return distance(pair.p, pair.q) < EPSILON;
}
