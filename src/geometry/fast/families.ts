import { gapTo, radiusOf } from "../closestPoint.ts";
import { bestAxis } from "../contact/bestAxis.ts";
import { inContact } from "../contact/contact.ts";
import { coreOf } from "../contact/core.ts";
import { shadowOf } from "../interval.ts";
import type { Plane, Point, Shape, Sphere } from "../shapes.ts";
import { sizeOf } from "../tolerance.ts";
import { MARGIN } from "./margin.ts";

// The less common pairs share three tests, which skip what only a full contact needs.

const settle = (gap: number, a: Shape, b: Shape): boolean =>
  gap <= 0 || (gap <= MARGIN * (sizeOf(a) + sizeOf(b)) && inContact(a, b));

/** A point or a sphere meets whatever comes within its radius of its centre. */
export const ballWith = (ball: Point | Sphere, shape: Shape): boolean =>
  settle(gapTo(shape, ball.kind === "point" ? ball.position : ball.center) - radiusOf(ball), ball, shape);

/** A plane meets whatever has a shadow on its normal that covers the plane's own distance. */
export function planeWith(plane: Plane, shape: Shape): boolean {
  const { min, max } = shadowOf(shape, plane.normal);
  return settle(Math.max(min - plane.distance, plane.distance - max), plane, shape);
}

export const withBall = (shape: Shape, ball: Sphere): boolean => ballWith(ball, shape);
export const withPlane = (shape: Shape, plane: Plane): boolean => planeWith(plane, shape);

/** Cores that overlap on every axis meet, and a gap wider than the radii on any axis is a miss. */
export function byAxes(a: Exclude<Shape, Plane>, b: Exclude<Shape, Plane>): boolean {
  const size = Math.max(sizeOf(a), sizeOf(b));
  const { gap } = bestAxis(coreOf(a, size), coreOf(b, size));
  return gap < -MARGIN * size || (gap <= radiusOf(a) + radiusOf(b) + MARGIN * size && inContact(a, b));
}
