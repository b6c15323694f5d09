import { gapTo, radiusOf } from "../closestPoint.ts";
import { bestAxis } from "../contact/bestAxis.ts";
import { inContact } from "../contact/contact.ts";
import { coreOf } from "../contact/core.ts";
import { shadowOf } from "../interval.ts";
import type { Plane, Point, Shape, Sphere } from "../shapes.ts";
import { sizeOf } from "../tolerance.ts";
import { distance, length, midpoint, type Vec3 } from "../vector.ts";
import { MARGIN } from "./margin.ts";

// The less common pairs share three tests, which skip what only a full contact needs.

type Edged = Exclude<Shape, Point | Sphere | Plane>;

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

/** A ball that holds the shape, about one of the shape's own points. */
function ballAround(shape: Edged): { center: Vec3; radius: number } {
  switch (shape.kind) {
    case "ray":
      return { center: shape.origin, radius: Infinity };
    case "triangle":
      return { center: shape.a, radius: Math.max(distance(shape.a, shape.b), distance(shape.a, shape.c)) };
    case "aabb":
    case "obb":
      return { center: shape.center, radius: length(shape.halfSize) };
    case "segment":
    case "capsule":
      return {
        center: midpoint(shape.start, shape.end),
        radius: distance(shape.start, shape.end) / 2 + radiusOf(shape),
      };
  }
}

/**
 * The ball around the smaller shape settles most cases. After that, cores that overlap on every axis meet,
 * and a gap wider than the radii on any axis is a miss.
 */
export function byAxes(a: Edged, b: Edged): boolean {
  const size = Math.max(sizeOf(a), sizeOf(b));
  const [ballA, ballB] = [ballAround(a), ballAround(b)];
  const [ball, small, large] = ballA.radius <= ballB.radius ? [ballA, a, b] : [ballB, b, a];
  const fromCenter = gapTo(large, ball.center);
  if (fromCenter <= radiusOf(small)) return true;
  if (fromCenter > ball.radius + MARGIN * size) return false;

  const { gap } = bestAxis(coreOf(a, size), coreOf(b, size));
  return gap < -MARGIN * size || (gap <= radiusOf(a) + radiusOf(b) + MARGIN * size && inContact(a, b));
}
