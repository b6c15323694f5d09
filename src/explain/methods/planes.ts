// A bounded shape misses a plane only if all of it lies on one side.
import type { AABB, Capsule, OBB, Plane, Segment, Triangle } from "../../geometry/shapes.ts";
import { cross, dot, length } from "../../geometry/vector.ts";
import { PARALLEL } from "../routines/basics.ts";
import { signedDistance } from "../routines/closest.ts";
import { slackFor } from "../routines/slack.ts";
import type { BoxPlaneSteps } from "../steps/boxPlane.ts";
import type { CornersPlaneSteps } from "../steps/cornersPlane.ts";
import type { TwoPlanesSteps } from "../steps/twoPlanes.ts";

export function aabbPlane(box: AABB, plane: Plane, steps?: BoxPlaneSteps): boolean {
  const s = dot(plane.normal, box.center) - plane.distance;
  steps?.signedDistance(s);

  const [nx, ny, nz] = plane.normal;
  steps?.normal([nx, ny, nz]);

  // How far the box extends along the normal.
  const [hx, hy, hz] = box.halfSize;
  const r = hx * Math.abs(nx) + hy * Math.abs(ny) + hz * Math.abs(nz);
  steps?.radius([nx, ny, nz], r);

  steps?.compare(s, r);
  return Math.abs(s) <= r + slackFor(box, plane);
}

export function obbPlane(box: OBB, plane: Plane, steps?: BoxPlaneSteps): boolean {
  const n = plane.normal;
  const s = dot(n, box.center) - plane.distance;
  steps?.signedDistance(s);

  // The normal in the box's own frame.
  const nx = dot(n, box.axes[0]);
  const ny = dot(n, box.axes[1]);
  const nz = dot(n, box.axes[2]);
  steps?.normal([nx, ny, nz]);

  // How far the box extends along the normal.
  const [hx, hy, hz] = box.halfSize;
  const r = hx * Math.abs(nx) + hy * Math.abs(ny) + hz * Math.abs(nz);
  steps?.radius([nx, ny, nz], r);

  steps?.compare(s, r);
  return Math.abs(s) <= r + slackFor(box, plane);
}

export function segmentPlane(segment: Segment, plane: Plane, steps?: CornersPlaneSteps): boolean {
  const s1 = signedDistance(plane, segment.start);
  const s2 = signedDistance(plane, segment.end);
  steps?.signedDistances([segment.start, segment.end], [s1, s2]);

  const low = Math.min(s1, s2);
  const high = Math.max(s1, s2);
  steps?.range(low, high);

  const slack = slackFor(segment, plane);
  steps?.compare(low, high);
  return low <= slack && high >= -slack;
}

export function capsulePlane(capsule: Capsule, plane: Plane, steps?: CornersPlaneSteps): boolean {
  const s1 = signedDistance(plane, capsule.start);
  const s2 = signedDistance(plane, capsule.end);
  steps?.signedDistances([capsule.start, capsule.end], [s1, s2]);

  const low = Math.min(s1, s2) - capsule.radius;
  const high = Math.max(s1, s2) + capsule.radius;
  steps?.range(low, high);

  const slack = slackFor(capsule, plane);
  steps?.compare(low, high);
  return low <= slack && high >= -slack;
}

export function trianglePlane(triangle: Triangle, plane: Plane, steps?: CornersPlaneSteps): boolean {
  const corners = [triangle.a, triangle.b, triangle.c];
  const s = corners.map((p) => signedDistance(plane, p));
  steps?.signedDistances(corners, s);

  const low = Math.min(...s);
  const high = Math.max(...s);
  steps?.range(low, high);

  const slack = slackFor(triangle, plane);
  steps?.compare(low, high);
  return low <= slack && high >= -slack;
}

export function twoPlanes(a: Plane, b: Plane, steps?: TwoPlanesSteps): boolean {
  const u = cross(a.normal, b.normal);
  steps?.cross(u);

  // Planes that are not parallel always cross.
  steps?.parallel(u);
  if (length(u) > PARALLEL) return true;

  // The normals are equal or opposite.
  const sign = Math.sign(dot(a.normal, b.normal));
  const gap = Math.abs(a.distance - sign * b.distance);
  steps?.compare(sign, gap);
  return gap <= slackFor(a, b);
}
