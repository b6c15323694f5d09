// A hull has too many features to try them all, so it is only ever asked for its furthest point.
import { along, dot, length, negate, sub, type Vec3 } from "../../geometry/vector.ts";
import { signedDistance } from "../routines/closest.ts";
import { aabbCorners, furthest, obbCorners, worldPoints } from "../routines/corners.ts";
import { epa, widen } from "../routines/epa.ts";
import { gjk } from "../routines/gjk.ts";
import type {
  AABB,
  Capsule,
  Hull,
  OBB,
  Plane,
  Point,
  Ray,
  Segment,
  Sphere,
  Triangle,
} from "../routines/shapes.ts";
import type { ConvexSteps, RayHullSteps } from "../steps/convex.ts";
import type { CornersPlaneSteps } from "../steps/cornersPlane.ts";

/** A shape is the hull of some points, its core, grown by a radius. */
function coresMeet(a: readonly Vec3[], b: readonly Vec3[], radius: number, steps?: ConvexSteps): boolean {
  // The cores meet if A - B holds the origin.
  steps?.difference();
  const part = gjk(a, b, steps);

  steps?.compare(part);
  if (length(part.v) > 0) return length(part.v) <= radius;

  // The gap is negative in an overlap, and EPA measures it.
  return -epa(a, b, widen(a, b, part.corners, steps), steps) <= radius;
}

/** Leaves out gaps under EPSILON of their size. */
export function twoHulls(a: Hull, b: Hull, steps?: ConvexSteps): boolean {
  return coresMeet(worldPoints(a), worldPoints(b), 0, steps);
}

/** Leaves out gaps under EPSILON of their size. */
export function rayHull(ray: Ray, hull: Hull, steps?: RayHullSteps): boolean {
  // Past the hull the ray can hit nothing, so a segment stands in for it.
  const b = worldPoints(hull);
  const last = furthest(b, ray.direction);
  const t = Math.max(0, dot(sub(last, ray.origin), ray.direction));
  steps?.cut(last, t);

  // They meet if A - B holds the origin.
  const a = [ray.origin, along(ray.origin, ray.direction, t)];
  steps?.difference();

  const part = gjk(a, b, steps);
  steps?.compare(part);
  return length(part.v) === 0;
}

/** Leaves out rounding at a touch. */
export function hullPlane(hull: Hull, plane: Plane, steps?: CornersPlaneSteps): boolean {
  // The support points against and along the normal.
  const points = worldPoints(hull);
  const bottom = furthest(points, negate(plane.normal));
  const top = furthest(points, plane.normal);
  const low = signedDistance(plane, bottom);
  const high = signedDistance(plane, top);
  steps?.signedDistances([bottom, top], [low, high]);

  steps?.compare(low, high);
  return low <= 0 && high >= 0;
}

// Each pair comes in both orders, since A - B is not B - A.

/** Leaves out gaps under EPSILON of their size. */
export function hullPoint(hull: Hull, point: Point, steps?: ConvexSteps): boolean {
  return coresMeet(worldPoints(hull), [point.position], 0, steps);
}

/** Leaves out gaps under EPSILON of their size. */
export function pointHull(point: Point, hull: Hull, steps?: ConvexSteps): boolean {
  return coresMeet([point.position], worldPoints(hull), 0, steps);
}

/** Leaves out gaps under EPSILON of their size. */
export function hullSegment(hull: Hull, segment: Segment, steps?: ConvexSteps): boolean {
  return coresMeet(worldPoints(hull), [segment.start, segment.end], 0, steps);
}

/** Leaves out gaps under EPSILON of their size. */
export function segmentHull(segment: Segment, hull: Hull, steps?: ConvexSteps): boolean {
  return coresMeet([segment.start, segment.end], worldPoints(hull), 0, steps);
}

/** Leaves out gaps under EPSILON of their size. */
export function hullTriangle(hull: Hull, triangle: Triangle, steps?: ConvexSteps): boolean {
  return coresMeet(worldPoints(hull), [triangle.a, triangle.b, triangle.c], 0, steps);
}

/** Leaves out gaps under EPSILON of their size. */
export function triangleHull(triangle: Triangle, hull: Hull, steps?: ConvexSteps): boolean {
  return coresMeet([triangle.a, triangle.b, triangle.c], worldPoints(hull), 0, steps);
}

/** Leaves out gaps under EPSILON of their size. */
export function hullSphere(hull: Hull, sphere: Sphere, steps?: ConvexSteps): boolean {
  return coresMeet(worldPoints(hull), [sphere.center], sphere.radius, steps);
}

/** Leaves out gaps under EPSILON of their size. */
export function sphereHull(sphere: Sphere, hull: Hull, steps?: ConvexSteps): boolean {
  return coresMeet([sphere.center], worldPoints(hull), sphere.radius, steps);
}

/** Leaves out gaps under EPSILON of their size. */
export function hullCapsule(hull: Hull, capsule: Capsule, steps?: ConvexSteps): boolean {
  return coresMeet(worldPoints(hull), [capsule.start, capsule.end], capsule.radius, steps);
}

/** Leaves out gaps under EPSILON of their size. */
export function capsuleHull(capsule: Capsule, hull: Hull, steps?: ConvexSteps): boolean {
  return coresMeet([capsule.start, capsule.end], worldPoints(hull), capsule.radius, steps);
}

/** Leaves out gaps under EPSILON of their size. */
export function hullAABB(hull: Hull, box: AABB, steps?: ConvexSteps): boolean {
  return coresMeet(worldPoints(hull), aabbCorners(box), 0, steps);
}

/** Leaves out gaps under EPSILON of their size. */
export function aabbHull(box: AABB, hull: Hull, steps?: ConvexSteps): boolean {
  return coresMeet(aabbCorners(box), worldPoints(hull), 0, steps);
}

/** Leaves out gaps under EPSILON of their size. */
export function hullOBB(hull: Hull, box: OBB, steps?: ConvexSteps): boolean {
  return coresMeet(worldPoints(hull), obbCorners(box), 0, steps);
}

/** Leaves out gaps under EPSILON of their size. */
export function obbHull(box: OBB, hull: Hull, steps?: ConvexSteps): boolean {
  return coresMeet(obbCorners(box), worldPoints(hull), 0, steps);
}
