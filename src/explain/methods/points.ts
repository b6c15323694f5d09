// A point meets a shape if the shape's closest point is the point itself.
import type {
  AABB,
  Capsule,
  OBB,
  Plane,
  Point,
  Ray,
  Segment,
  Sphere,
  Triangle,
} from "../../geometry/shapes.ts";
import { along, distance, dot, sub } from "../../geometry/vector.ts";
import {
  closestOnAABB,
  closestOnOBB,
  closestOnTriangle,
  type PointAABBSteps,
  type PointOBBSteps,
  type PointTriangleSteps,
} from "../routines/closest.ts";
import { closestOnLine, lineBetween, type PointLineSteps } from "../routines/lines.ts";
import { slackFor } from "../routines/slack.ts";
import type { PointPlaneSteps } from "../steps/pointPlane.ts";
import type { TwoSpheresSteps } from "../steps/twoSpheres.ts";

export function twoPoints(a: Point, b: Point, steps?: TwoSpheresSteps): boolean {
  const v = sub(b.position, a.position);
  steps?.offset(v);

  const distanceSq = dot(v, v);
  steps?.square(v);

  const slack = slackFor(a, b);
  steps?.compare(v);
  return distanceSq <= slack ** 2;
}

export function pointSphere(point: Point, sphere: Sphere, steps?: TwoSpheresSteps): boolean {
  const v = sub(sphere.center, point.position);
  steps?.offset(v);

  const distanceSq = dot(v, v);
  steps?.square(v);

  // Comparing squares saves a square root.
  const slack = slackFor(point, sphere);
  steps?.compare(v);
  return distanceSq <= (sphere.radius + slack) ** 2;
}

export function pointAABB(point: Point, box: AABB, steps?: PointAABBSteps): boolean {
  const p = point.position;
  const q = closestOnAABB(box, p, steps);

  steps?.compare(q);
  return distance(p, q) <= slackFor(point, box);
}

export function pointOBB(point: Point, box: OBB, steps?: PointOBBSteps): boolean {
  const p = point.position;
  const q = closestOnOBB(box, p, steps);

  steps?.compare(q);
  return distance(p, q) <= slackFor(point, box);
}

export function pointPlane(point: Point, plane: Plane, steps?: PointPlaneSteps): boolean {
  const height = dot(plane.normal, point.position);
  steps?.height(height);

  // Positive on the side the normal points to.
  const s = height - plane.distance;
  steps?.signedDistance(height, s);

  steps?.compare(s);
  return Math.abs(s) <= slackFor(point, plane);
}

export function pointTriangle(point: Point, triangle: Triangle, steps?: PointTriangleSteps): boolean {
  const slack = slackFor(point, triangle);
  const o = point.position;
  const q = closestOnTriangle(triangle, o, slack, steps);

  steps?.compare(q);
  return distance(o, q) <= slack;
}

export function pointSegment(point: Point, segment: Segment, steps?: PointLineSteps): boolean {
  const p = point.position;
  const line = lineBetween(segment.start, segment.end, steps);
  const q = closestOnLine(line, p, steps);

  steps?.compare(q);
  return distance(p, q) <= slackFor(point, segment);
}

export function pointRay(point: Point, ray: Ray, steps?: PointLineSteps): boolean {
  const p = point.position;
  const offset = sub(p, ray.origin);
  const t = dot(offset, ray.direction);
  steps?.project(offset, t);

  // There is no ray behind its origin.
  const clamped = Math.max(t, 0);
  const q = along(ray.origin, ray.direction, clamped);
  steps?.clamp(t, clamped);

  steps?.compare(q);
  return distance(p, q) <= slackFor(point, ray);
}

export function pointCapsule(point: Point, capsule: Capsule, steps?: PointLineSteps): boolean {
  const p = point.position;
  const core = lineBetween(capsule.start, capsule.end, steps);
  const q = closestOnLine(core, p, steps);

  const slack = slackFor(point, capsule);
  steps?.compare(q);
  return distance(p, q) <= capsule.radius + slack;
}
