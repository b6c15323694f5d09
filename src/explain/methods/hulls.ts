// A hull has too many features to try them all, so it is only ever asked for its furthest point.
import type { Bounded, Hull, Plane, Ray } from "../../geometry/shapes.ts";
import { along, dot, negate, sub } from "../../geometry/vector.ts";
import { signedDistance } from "../routines/closest.ts";
import { coreAndRadius, furthest, worldPoints } from "../routines/corners.ts";
import { epa } from "../routines/epa.ts";
import { gjk } from "../routines/gjk.ts";
import { slackFor } from "../routines/slack.ts";
import type { ConvexSteps, RayHullSteps } from "../steps/convex.ts";
import type { CornersPlaneSteps } from "../steps/cornersPlane.ts";

export function twoConvex(a: Bounded, b: Bounded, steps?: ConvexSteps): boolean {
  // The cores meet if A − B holds the origin.
  const [A, radiusA] = coreAndRadius(a);
  const [B, radiusB] = coreAndRadius(b);
  const slack = slackFor(a, b);
  steps?.difference();

  const near = gjk(A, B, slack, steps);

  // Negative in an overlap, which EPA measures.
  const gap = near.distance > 0 ? near.distance : -epa(A, B, near.corners, slack, steps);

  steps?.compare(near);
  return gap <= radiusA + radiusB + slack;
}

export function rayHull(ray: Ray, hull: Hull, steps?: RayHullSteps): boolean {
  // Past the hull the ray can hit nothing,
  // so a segment stands in for it.
  const { origin, direction } = ray;
  const B = worldPoints(hull);
  const last = furthest(B, direction);
  const t = Math.max(0, dot(sub(last, origin), direction));
  steps?.cut(last, t);

  // They meet if A − B holds the origin.
  const A = [origin, along(origin, direction, t)];
  const slack = slackFor(ray, hull);
  steps?.difference();

  const near = gjk(A, B, slack, steps);
  steps?.compare(near);
  return near.distance <= slack;
}

export function hullPlane(hull: Hull, plane: Plane, steps?: CornersPlaneSteps): boolean {
  // The support points against and along n.
  const points = worldPoints(hull);
  const bottom = furthest(points, negate(plane.normal));
  const top = furthest(points, plane.normal);
  const low = signedDistance(plane, bottom);
  const high = signedDistance(plane, top);
  steps?.signedDistances([bottom, top], [low, high]);

  const slack = slackFor(hull, plane);
  steps?.compare(low, high);
  return low <= slack && high >= -slack;
}
