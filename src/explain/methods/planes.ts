// A bounded shape misses a plane only if all of it lies on one side.
import { cross, dot, length } from "../../geometry/vector.ts";
import { EPSILON } from "../routines/basics.ts";
import { signedDistance } from "../routines/closest.ts";
import type { AABB, Capsule, OBB, Plane, Segment, Triangle } from "../routines/shapes.ts";
import type { BoxPlaneSteps } from "../steps/boxPlane.ts";
import type { CornersPlaneSteps } from "../steps/cornersPlane.ts";
import type { TwoPlanesSteps } from "../steps/twoPlanes.ts";

/** Leaves out rounding at a touch. */
export function aabbPlane(box: AABB, plane: Plane, steps?: BoxPlaneSteps): boolean {
  const s = dot(plane.normal, box.center) - plane.distance;
  steps?.signedDistance(s);

  const n = plane.normal;
  steps?.normal(n);

  // How far the box extends along the normal.
  const h = box.halfSize;
  const r = h[0] * Math.abs(n[0]) + h[1] * Math.abs(n[1]) + h[2] * Math.abs(n[2]);
  steps?.radius(n, r);

  steps?.compare(s, r);
  return Math.abs(s) <= r;
}

/** Leaves out rounding at a touch. */
export function obbPlane(box: OBB, plane: Plane, steps?: BoxPlaneSteps): boolean {
  const s = dot(plane.normal, box.center) - plane.distance;
  steps?.signedDistance(s);

  // The normal in the box's own frame.
  const nx = dot(plane.normal, box.axes[0]);
  const ny = dot(plane.normal, box.axes[1]);
  const nz = dot(plane.normal, box.axes[2]);
  steps?.normal([nx, ny, nz]);

  // How far the box extends along the normal.
  const h = box.halfSize;
  const r = h[0] * Math.abs(nx) + h[1] * Math.abs(ny) + h[2] * Math.abs(nz);
  steps?.radius([nx, ny, nz], r);

  steps?.compare(s, r);
  return Math.abs(s) <= r;
}

/** Leaves out rounding at a touch. */
export function segmentPlane(segment: Segment, plane: Plane, steps?: CornersPlaneSteps): boolean {
  const s1 = signedDistance(plane, segment.start);
  const s2 = signedDistance(plane, segment.end);
  steps?.signedDistances([segment.start, segment.end], [s1, s2]);

  const low = Math.min(s1, s2);
  const high = Math.max(s1, s2);
  steps?.range(low, high);

  steps?.compare(low, high);
  return low <= 0 && high >= 0;
}

/** Leaves out rounding at a touch. */
export function capsulePlane(capsule: Capsule, plane: Plane, steps?: CornersPlaneSteps): boolean {
  const s1 = signedDistance(plane, capsule.start);
  const s2 = signedDistance(plane, capsule.end);
  steps?.signedDistances([capsule.start, capsule.end], [s1, s2]);

  const low = Math.min(s1, s2) - capsule.radius;
  const high = Math.max(s1, s2) + capsule.radius;
  steps?.range(low, high);

  steps?.compare(low, high);
  return low <= 0 && high >= 0;
}

/** Leaves out rounding at a touch. */
export function trianglePlane(triangle: Triangle, plane: Plane, steps?: CornersPlaneSteps): boolean {
  const s1 = signedDistance(plane, triangle.a);
  const s2 = signedDistance(plane, triangle.b);
  const s3 = signedDistance(plane, triangle.c);
  steps?.signedDistances([triangle.a, triangle.b, triangle.c], [s1, s2, s3]);

  const low = Math.min(Math.min(s1, s2), s3);
  const high = Math.max(Math.max(s1, s2), s3);
  steps?.range(low, high);

  steps?.compare(low, high);
  return low <= 0 && high >= 0;
}

/** Leaves out planes that cross at under EPSILON. */
export function twoPlanes(a: Plane, b: Plane, steps?: TwoPlanesSteps): boolean {
  const u = cross(a.normal, b.normal);
  steps?.cross(u);

  // Planes that are not parallel always cross.
  steps?.parallel(u);
  if (length(u) >= EPSILON) return true;

  // The normals are equal or opposite.
  const sign = dot(a.normal, b.normal) < 0 ? -1 : 1;
  const gap = Math.abs(a.distance - sign * b.distance);
  steps?.compare(sign, gap);
  return gap <= EPSILON * Math.abs(a.distance);
}
