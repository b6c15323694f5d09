import { along, cross, dot, normalize, sub, type Vec3 } from "../../geometry/vector.ts";
import type { Draft } from "../context.ts";
import { EPSILON } from "./basics.ts";
import { lineBetween, type Line, type NoLengthSteps } from "./lines.ts";
import type { Triangle } from "./shapes.ts";

/** Of length 1, or zero if the corners are in a line. */
export function normalOf(t: Triangle): Vec3 {
  return normalize(cross(sub(t.b, t.a), sub(t.c, t.a)));
}

export function edgesOf(t: Triangle): Line[] {
  return [lineBetween(t.a, t.b), lineBetween(t.b, t.c), lineBetween(t.c, t.a)];
}

/** Of the edges. */
export function directionsOf(t: Triangle): Vec3[] {
  const ab = normalize(sub(t.b, t.a));
  const bc = normalize(sub(t.c, t.b));
  const ca = normalize(sub(t.a, t.c));
  return [ab, bc, ca];
}

/** The area of the triangle p, b, c: negative if its normal points against n. */
export function signedArea(p: Vec3, b: Vec3, c: Vec3, n: Vec3): number {
  return dot(n, cross(sub(c, b), sub(p, b))) / 2;
}

export type WeightsSteps = {
  areas(p: Vec3, n: Vec3, areas: Vec3): Draft;
  weights(p: Vec3, whole: number, weights: Vec3): Draft;
};

/** A point of the plane is inside if none of its barycentric weights is negative. */
export function isInside(p: Vec3, triangle: Triangle, n: Vec3, steps?: WeightsSteps): boolean {
  const { a, b, c } = triangle;
  const whole = signedArea(a, b, c, n);
  if (whole === 0) return false;

  // Each corner's weight is the share of the sub-triangle opposite it.
  const alpha = signedArea(p, b, c, n) / whole;
  const beta = signedArea(p, c, a, n) / whole;
  const gamma = signedArea(p, a, b, n) / whole;
  steps?.areas(p, n, [alpha * whole, beta * whole, gamma * whole]);

  steps?.weights(p, whole, [alpha, beta, gamma]);
  return alpha > -EPSILON && beta > -EPSILON && gamma > -EPSILON;
}

export type LineTriangleSteps = WeightsSteps &
  NoLengthSteps & {
    normal(n: Vec3): Draft | null;
    approach(n: Vec3, s: number, rate: number): Draft;
    solve(n: Vec3, s: number, rate: number, t: number): Draft;
  };

/** Find where the line meets the triangle's plane, then ask whether that point is inside. */
export function pierces(line: Line, triangle: Triangle, steps?: LineTriangleSteps): boolean {
  const n = normalOf(triangle);
  steps?.normal(n);

  const s = dot(n, sub(line.origin, triangle.a));
  const rate = dot(n, line.direction);
  steps?.approach(n, s, rate);
  if (Math.abs(rate) < EPSILON) return false;

  const t = -s / rate;
  steps?.solve(n, s, rate, t);
  if (t < 0 || t > line.length) return false;

  return isInside(along(line.origin, line.direction, t), triangle, n, steps);
}
