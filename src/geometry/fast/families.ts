import { gapTo } from "../closestPoint.ts";
import { bestAxis } from "../contact/bestAxis.ts";
import { inContact } from "../contact/contact.ts";
import { coreInPair } from "../core/coreOf.ts";
import { Difference, gapAlong } from "../gjk/Difference.ts";
import { gjk } from "../gjk/gjk.ts";
import { shadowOf } from "../interval.ts";
import type { Bounded, ConvexShape, Plane, Point, Ray, Sphere } from "../shapes.ts";
import { sizeOf } from "../tolerance.ts";
import { distance } from "../vector.ts";
import { MARGIN } from "./margin.ts";

// The less common pairs share three tests, which skip what only a full contact needs.

const settle = (gap: number, a: ConvexShape, b: ConvexShape): boolean =>
  gap <= 0 || (gap <= MARGIN * (sizeOf(a) + sizeOf(b)) && inContact(a, b));

/** A point or a sphere meets whatever comes within its radius of its centre. */
export function ballWith(ball: Point | Sphere, shape: ConvexShape): boolean {
  const gap = ball.kind === "point" ? gapTo(shape, ball.position) : gapTo(shape, ball.center) - ball.radius;
  return settle(gap, ball, shape);
}

/** A plane meets whatever has a shadow on its normal that covers the plane's own distance. */
export function planeWith(plane: Plane, shape: ConvexShape): boolean {
  const { min, max } = shadowOf(shape, plane.normal);
  return settle(Math.max(min - plane.distance, plane.distance - max), plane, shape);
}

/**
 * The general test. The ball around the smaller core settles most cases. After that, cores that overlap on
 * every axis meet, and a gap wider than the radii on any axis is a miss.
 */
export function byCores(a: Bounded | Ray, b: Bounded | Ray): boolean {
  const size = Math.max(sizeOf(a), sizeOf(b));
  const coreA = coreInPair(a, size);
  const coreB = coreInPair(b, size);
  const radii = coreA.radius + coreB.radius;
  const ballA = coreA.ball();
  const ballB = coreB.ball();
  if (!coreA.small || !coreB.small) {
    const clear = radii + MARGIN * size;
    if (distance(ballA.center, ballB.center) > ballA.radius + ballB.radius + clear) return false;
    // GJK stops at the first direction that shows a clear gap.
    const difference = new Difference(coreA, coreB, size);
    const { nearest, search } = gjk(difference, { onRound: (lower) => lower * difference.step > clear });
    if (!search || nearest.distance * difference.step <= radii) return true;
    return gapAlong(search.direction, search.found) <= clear && inContact(a, b);
  }

  const ball = ballA.radius <= ballB.radius ? ballA : ballB;
  const fromCenter = distance(ball.center, (ball === ballA ? coreB : coreA).closest(ball.center));
  if (fromCenter <= radii) return true;
  if (fromCenter > ball.radius + radii + MARGIN * size) return false;

  const { gap } = bestAxis(coreA, coreB);
  return gap < -MARGIN * size || (gap <= radii + MARGIN * size && inContact(a, b));
}
