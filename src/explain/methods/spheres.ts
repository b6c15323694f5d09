// A sphere meets a shape if it holds the shape's point closest to its centre.
import { distance, dot, sub } from "../../geometry/vector.ts";
import {
  closestOnAABB,
  closestOnOBB,
  closestOnTriangle,
  type PointAABBSteps,
  type PointOBBSteps,
  type PointTriangleSteps,
} from "../routines/closest.ts";
import { closestOnLine, lineBetween, type PointLineSteps } from "../routines/lines.ts";
import type { AABB, Capsule, OBB, Plane, Segment, Sphere, Triangle } from "../routines/shapes.ts";
import type { PointPlaneSteps } from "../steps/pointPlane.ts";
import type { TwoSpheresSteps } from "../steps/twoSpheres.ts";

/** Leaves out rounding at a touch. */
export function twoSpheres(a: Sphere, b: Sphere, steps?: TwoSpheresSteps): boolean {
  const v = sub(b.center, a.center);
  steps?.offset(v);

  const distanceSq = dot(v, v);
  steps?.square(v);

  const radii = a.radius + b.radius;
  steps?.radii(radii);

  // Comparing squares saves a square root.
  steps?.compare(v);
  return distanceSq <= radii * radii;
}

/** Leaves out rounding at a touch. */
export function sphereAABB(sphere: Sphere, box: AABB, steps?: PointAABBSteps): boolean {
  const q = closestOnAABB(box, sphere.center, steps);

  const v = sub(sphere.center, q);
  steps?.compare(q);
  return dot(v, v) <= sphere.radius * sphere.radius;
}

/** Leaves out rounding at a touch. */
export function sphereOBB(sphere: Sphere, box: OBB, steps?: PointOBBSteps): boolean {
  const q = closestOnOBB(box, sphere.center, steps);

  const v = sub(sphere.center, q);
  steps?.compare(q);
  return dot(v, v) <= sphere.radius * sphere.radius;
}

/** Leaves out rounding at a touch. */
export function spherePlane(sphere: Sphere, plane: Plane, steps?: PointPlaneSteps): boolean {
  const height = dot(plane.normal, sphere.center);
  steps?.height(height);

  // Positive on the side the normal points to.
  const s = height - plane.distance;
  steps?.signedDistance(height, s);

  steps?.compare(s);
  return Math.abs(s) <= sphere.radius;
}

/** Leaves out rounding at a touch, and slivers. */
export function sphereTriangle(sphere: Sphere, triangle: Triangle, steps?: PointTriangleSteps): boolean {
  const q = closestOnTriangle(triangle, sphere.center, steps);

  const v = sub(sphere.center, q);
  steps?.compare(q);
  return dot(v, v) <= sphere.radius * sphere.radius;
}

/** Leaves out rounding at a touch. */
export function sphereSegment(sphere: Sphere, segment: Segment, steps?: PointLineSteps): boolean {
  const line = lineBetween(segment.start, segment.end, steps);
  const q = closestOnLine(line, sphere.center, steps);

  steps?.compare(q);
  return distance(sphere.center, q) <= sphere.radius;
}

/** Leaves out rounding at a touch. */
export function sphereCapsule(sphere: Sphere, capsule: Capsule, steps?: PointLineSteps): boolean {
  const core = lineBetween(capsule.start, capsule.end, steps);
  const q = closestOnLine(core, sphere.center, steps);

  const radii = sphere.radius + capsule.radius;
  steps?.compare(q);
  return distance(sphere.center, q) <= radii;
}
