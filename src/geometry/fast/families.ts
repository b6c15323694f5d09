import { gapTo } from "../closestPoint.ts";
import { bestAxis } from "../contact/bestAxis.ts";
import { meetBySupport } from "../contact/bySupport.ts";
import { inContact } from "../contact/convex.ts";
import { coreOf, coresOf, isBounded } from "../core/coreOf.ts";
import { shadowOf } from "../interval.ts";
import type { Bounded, ConvexShape, Plane, Point, Ray, Sphere } from "../shapes.ts";
import { sizeOf } from "../tolerance.ts";
import { distance, maxAbs } from "../vector.ts";
import { MARGIN } from "./margin.ts";

// The less common pairs share three tests, which skip what only a full contact needs.

const settle = (gap: number, size: number, a: ConvexShape, b: ConvexShape): boolean =>
  gap <= 0 || (gap <= MARGIN * size && inContact(a, b));

/** A point or a sphere meets whatever comes within its radius of its centre. */
export function ballWith(ball: Point | Sphere, shape: ConvexShape): boolean {
  const center = ball.kind === "point" ? ball.position : ball.center;
  const radius = ball.kind === "point" ? 0 : ball.radius;
  const size = maxAbs(center) + radius;
  if (!isBounded(shape)) return settle(gapTo(shape, center) - radius, size + sizeOf(shape), ball, shape);
  const core = coreOf(shape);
  return settle(distance(center, core.closest(center)) - core.radius - radius, size + core.size, ball, shape);
}

/** A plane meets whatever has a shadow on its normal that covers the plane's own distance. */
export function planeWith(plane: Plane, shape: ConvexShape): boolean {
  const { normal, distance: level } = plane;
  if (!isBounded(shape)) {
    const { min, max } = shadowOf(shape, normal);
    return settle(Math.max(min - level, level - max), Math.abs(level) + sizeOf(shape), plane, shape);
  }
  const core = coreOf(shape);
  const below = level - core.reach(normal[0], normal[1], normal[2]);
  const gap = below > 0 ? below : -core.reach(-normal[0], -normal[1], -normal[2]) - level;
  return settle(gap - core.radius, Math.abs(level) + core.size, plane, shape);
}

/**
 * The general test. The balls around the cores settle most cases. After that, large cores go to GJK, which stops at
 * the first clear gap. Small ones meet if they overlap on every axis, and miss if one has a gap wider than the radii.
 */
export function byCores(a: Bounded | Ray, b: Bounded | Ray): boolean {
  const { coreA, coreB, size } = coresOf(a, b);
  const radii = coreA.radius + coreB.radius;
  const ballA = coreA.ball();
  const ballB = coreB.ball();
  const clear = radii + MARGIN * size;
  if (distance(ballA.center, ballB.center) > ballA.radius + ballB.radius + clear) return false;

  if (!coreA.small || !coreB.small) return meetBySupport(coreA, coreB, size, clear) ?? inContact(a, b);

  const ball = ballA.radius <= ballB.radius ? ballA : ballB;
  const fromCenter = distance(ball.center, (ball === ballA ? coreB : coreA).closest(ball.center));
  if (fromCenter <= radii) return true;
  if (fromCenter > ball.radius + clear) return false;

  const { gap } = bestAxis(coreA, coreB);
  return gap < -MARGIN * size || (gap <= clear && inContact(a, b));
}
