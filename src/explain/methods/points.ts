// A point meets a shape if the shape's closest point is the point itself.
import { along, distance, dot, sub } from "../../geometry/vector.ts";
import { EPSILON } from "../routines/basics.ts";
import {
  closestOnAABB,
  closestOnOBB,
  closestOnTriangle,
  type PointAABBSteps,
  type PointOBBSteps,
  type PointTriangleSteps,
} from "../routines/closest.ts";
import { closestOnLine, lineBetween, type PointLineSteps } from "../routines/lines.ts";
import type { AABB, Capsule, OBB, Plane, Point, Ray, Segment, Sphere, Triangle } from "../routines/shapes.ts";
import type { PointPlaneSteps } from "../steps/pointPlane.ts";
import type { TwoSpheresSteps } from "../steps/twoSpheres.ts";

/** Leaves out rounding: they must be equal. */
export function twoPoints(a: Point, b: Point, steps?: TwoSpheresSteps): boolean {
  const v = sub(b.position, a.position);
  steps?.offset(v);

  const distanceSq = dot(v, v);
  steps?.square(v);

  steps?.compare(v);
  return distanceSq === 0;
}

/** Leaves out rounding at a touch. */
export function pointSphere(point: Point, sphere: Sphere, steps?: TwoSpheresSteps): boolean {
  const v = sub(sphere.center, point.position);
  steps?.offset(v);

  const distanceSq = dot(v, v);
  steps?.square(v);

  // Comparing squares saves a square root.
  steps?.compare(v);
  return distanceSq <= sphere.radius * sphere.radius;
}

/** Leaves out rounding at a touch. */
export function pointAABB(point: Point, box: AABB, steps?: PointAABBSteps): boolean {
  const q = closestOnAABB(box, point.position, steps);

  steps?.compare(q);
  return distance(point.position, q) === 0;
}

/** Leaves out gaps under EPSILON. */
export function pointOBB(point: Point, box: OBB, steps?: PointOBBSteps): boolean {
  const q = closestOnOBB(box, point.position, steps);

  steps?.compare(q);
  return distance(point.position, q) < EPSILON;
}

/** Leaves out gaps under EPSILON. */
export function pointPlane(point: Point, plane: Plane, steps?: PointPlaneSteps): boolean {
  const height = dot(plane.normal, point.position);
  steps?.height(height);

  // Positive on the side the normal points to.
  const s = height - plane.distance;
  steps?.signedDistance(height, s);

  steps?.compare(s);
  return Math.abs(s) < EPSILON;
}

/** Leaves out gaps under EPSILON, and slivers. */
export function pointTriangle(point: Point, triangle: Triangle, steps?: PointTriangleSteps): boolean {
  const q = closestOnTriangle(triangle, point.position, steps);

  steps?.compare(q);
  return distance(point.position, q) < EPSILON;
}

/** Leaves out gaps under EPSILON. */
export function pointSegment(point: Point, segment: Segment, steps?: PointLineSteps): boolean {
  const line = lineBetween(segment.start, segment.end, steps);
  const q = closestOnLine(line, point.position, steps);

  steps?.compare(q);
  return distance(point.position, q) < EPSILON;
}

/** Leaves out gaps under EPSILON. */
export function pointRay(point: Point, ray: Ray, steps?: PointLineSteps): boolean {
  const offset = sub(point.position, ray.origin);
  const t = dot(offset, ray.direction);
  steps?.project(offset, t);

  // There is no ray behind its origin.
  const clamped = Math.max(t, 0);
  const q = along(ray.origin, ray.direction, clamped);
  steps?.clamp(t, clamped);

  steps?.compare(q);
  return distance(point.position, q) < EPSILON;
}

/** Leaves out rounding at a touch. */
export function pointCapsule(point: Point, capsule: Capsule, steps?: PointLineSteps): boolean {
  const core = lineBetween(capsule.start, capsule.end, steps);
  const q = closestOnLine(core, point.position, steps);

  steps?.compare(q);
  return distance(point.position, q) <= capsule.radius;
}
