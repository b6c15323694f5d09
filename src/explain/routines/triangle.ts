import type { Triangle } from "../../geometry/shapes.ts";
import {
  cross,
  distance,
  dot,
  least,
  length,
  normalize,
  reject,
  sub,
  type Vec3,
} from "../../geometry/vector.ts";
import type { Draft } from "../context.ts";
import { triangleEdges } from "./outline.ts";

/**
 * The direction of (b − a) × (c − a), or null if the triangle is no wider than `slack`. Crossing the longest
 * edge with the height over it keeps the digits on a sliver.
 */
export function unitNormal(triangle: Triangle, slack: number): Vec3 | null {
  const base = least(triangleEdges(triangle), (edge) => -edge.length);
  const offsets = [triangle.a, triangle.b, triangle.c].map((p) =>
    reject(sub(p, base.origin), base.direction),
  );
  const height = least(offsets, (offset) => -length(offset));
  if (length(height) <= slack) return null;
  return normalize(cross(base.direction, height));
}

/**
 * The area of the triangle p, b, c: positive if its normal (b − p) × (c − p) points along `n`,
 * negative if against. Measuring from the nearer of b and c keeps the sign right on slivers.
 */
export function signedArea(p: Vec3, b: Vec3, c: Vec3, n: Vec3): number {
  const nearer = distance(p, b) < distance(p, c) ? b : c;
  return dot(n, cross(sub(c, b), sub(p, nearer))) / 2;
}

export type WeightsSteps = {
  areas(p: Vec3, n: Vec3, areas: Vec3): Draft;
  weights(p: Vec3, whole: number, weights: Vec3): Draft;
};

/** A point of the plane is inside if none of its barycentric weights is negative. */
export function isInside(p: Vec3, triangle: Triangle, n: Vec3, steps?: WeightsSteps): boolean {
  // Negative if its normal points against n.
  const { a, b, c } = triangle;
  const areaA = signedArea(p, b, c, n);
  const areaB = signedArea(p, c, a, n);
  const areaC = signedArea(p, a, b, n);
  steps?.areas(p, n, [areaA, areaB, areaC]);

  const whole = signedArea(a, b, c, n);
  const alpha = areaA / whole;
  const beta = areaB / whole;
  const gamma = areaC / whole;
  steps?.weights(p, whole, [alpha, beta, gamma]);
  return alpha >= 0 && beta >= 0 && gamma >= 0;
}

/** Whether p lies more than twice `margin` beyond the line of some edge: too far for rounding to explain. */
export function isWellOutside(p: Vec3, { a, b, c }: Triangle, n: Vec3, margin: number): boolean {
  const beyond = (from: Vec3, to: Vec3): boolean => signedArea(p, from, to, n) < -margin * distance(from, to);
  return beyond(b, c) || beyond(c, a) || beyond(a, b);
}
