// A sphere meets a shape if it holds the shape's point closest to its centre.
import type { AABB, Capsule, OBB, Plane, Segment, Sphere, Triangle } from "../../geometry/shapes.ts";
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
import { slackFor } from "../routines/slack.ts";
import type { PointPlaneSteps } from "../steps/pointPlane.ts";
import type { TwoSpheresSteps } from "../steps/twoSpheres.ts";

export function twoSpheres(a: Sphere, b: Sphere, steps?: TwoSpheresSteps): boolean {
  const v = sub(b.center, a.center);
  steps?.offset(v);

  const distanceSq = dot(v, v);
  steps?.square(v);

  const radii = a.radius + b.radius;
  steps?.radii(radii);

  // Comparing squares saves a square root.
  const slack = slackFor(a, b);
  steps?.compare(v);
  return distanceSq <= (radii + slack) ** 2;
}

export function sphereAABB(sphere: Sphere, box: AABB, steps?: PointAABBSteps): boolean {
  const q = closestOnAABB(box, sphere.center, steps);

  const v = sub(sphere.center, q);
  const slack = slackFor(sphere, box);
  steps?.compare(q);
  return dot(v, v) <= (sphere.radius + slack) ** 2;
}

export function sphereOBB(sphere: Sphere, box: OBB, steps?: PointOBBSteps): boolean {
  const q = closestOnOBB(box, sphere.center, steps);

  const v = sub(sphere.center, q);
  const slack = slackFor(sphere, box);
  steps?.compare(q);
  return dot(v, v) <= (sphere.radius + slack) ** 2;
}

export function spherePlane(sphere: Sphere, plane: Plane, steps?: PointPlaneSteps): boolean {
  const height = dot(plane.normal, sphere.center);
  steps?.height(height);

  // Positive on the side the normal points to.
  const s = height - plane.distance;
  steps?.signedDistance(height, s);

  const slack = slackFor(sphere, plane);
  steps?.compare(s);
  return Math.abs(s) <= sphere.radius + slack;
}

export function sphereTriangle(sphere: Sphere, triangle: Triangle, steps?: PointTriangleSteps): boolean {
  const slack = slackFor(sphere, triangle);
  const o = sphere.center;
  const q = closestOnTriangle(triangle, o, slack, steps);

  const v = sub(o, q);
  steps?.compare(q);
  return dot(v, v) <= (sphere.radius + slack) ** 2;
}

export function sphereSegment(sphere: Sphere, segment: Segment, steps?: PointLineSteps): boolean {
  const c = sphere.center;
  const line = lineBetween(segment.start, segment.end, steps);
  const q = closestOnLine(line, c, steps);

  const slack = slackFor(sphere, segment);
  steps?.compare(q);
  return distance(c, q) <= sphere.radius + slack;
}

export function sphereCapsule(sphere: Sphere, capsule: Capsule, steps?: PointLineSteps): boolean {
  const c = sphere.center;
  const core = lineBetween(capsule.start, capsule.end, steps);
  const q = closestOnLine(core, c, steps);

  const radii = sphere.radius + capsule.radius;
  const slack = slackFor(sphere, capsule);
  steps?.compare(q);
  return distance(c, q) <= radii + slack;
}
