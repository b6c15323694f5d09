import { checkShape, readVector, tuple } from "./fields.ts";
import { closestOnSegment } from "./lines.ts";
import { TOLERANCE } from "./precision.ts";
import type { Plane, Triangle } from "./shapes.ts";
import {
  along,
  commonNormal,
  cross,
  distance,
  dot,
  length,
  maxAbs,
  reject,
  sub,
  unit,
  type Vec3,
  type Vec3Input,
} from "./vector.ts";

export type Edge = readonly [start: Vec3, end: Vec3];

type Corners = Pick<Triangle, "a" | "b" | "c">;

export const edgesOf = ({ a, b, c }: Corners): readonly [Edge, Edge, Edge] => [
  [a, b],
  [b, c],
  [c, a],
];

/** Whether the triangle's height over its longest side is within the tolerance. */
function isCollinear(triangle: Triangle): boolean {
  const { a, b, c } = triangle;
  const longest = Math.max(distance(a, b), distance(b, c), distance(c, a));
  return (
    length(cross(sub(b, a), sub(c, a))) <= longest * TOLERANCE * Math.max(maxAbs(a), maxAbs(b), maxAbs(c))
  );
}

/** The direction of (b − a) × (c − a), however thin the triangle; `null` only where that is zero. */
export function windingNormal({ a, b, c }: Corners): Vec3 | null {
  const base = unit(sub(b, a));
  return base && commonNormal(base, sub(c, a));
}

/** The unit normal, or `null` for a collinear triangle. */
export const normalOf = (triangle: Triangle): Vec3 | null =>
  isCollinear(triangle) ? null : windingNormal(triangle);

/**
 * The weight of c is how far p is above the side ab, as a share of c's own height. What is left lies
 * along ab and gives the weight of b. Not finite for a triangle with no height at all.
 */
export function weightsOf({ a, b, c }: Corners, p: Vec3): Vec3 {
  const ab = sub(b, a);
  const ac = sub(c, a);
  const ap = sub(p, a);
  const base = unit(ab) ?? ab;
  // On a sliver one pass leaves rounding along the base that rivals the height; a second removes it.
  const height = reject(reject(ac, base), base);
  const weightC = dot(ap, height) / dot(height, height);
  const weightB = dot(along(ap, ac, -weightC), ab) / dot(ab, ab);
  return [1 - weightB - weightC + 0, weightB + 0, weightC + 0];
}

/** The foot of `p` on the plane if all its weights are positive; otherwise the best of the three edges. */
export function closestOnTriangle(triangle: Corners, p: Vec3): Vec3 {
  const { a, b, c } = triangle;
  const weights = weightsOf(triangle, p);
  if (weights[0] >= 0 && weights[1] >= 0 && weights[2] >= 0) {
    return along(along(a, sub(b, a), weights[1]), sub(c, a), weights[2]);
  }
  const nearer = (q: Vec3, r: Vec3): Vec3 => (distance(r, p) < distance(q, p) ? r : q);
  return nearer(nearer(closestOnSegment(a, b, p), closestOnSegment(b, c, p)), closestOnSegment(c, a, p));
}

/** Weights for a point on the triangle. A collinear one has many: these blend the ends of its longest side. */
export function weightsAt(triangle: Triangle, p: Vec3): Vec3 {
  if (!isCollinear(triangle)) return weightsOf(triangle, p);
  const edges = edgesOf(triangle);
  const sides = edges.map((edge) => distance(...edge));
  const longest = sides.indexOf(Math.max(...sides));
  const share = Math.min(1, distance(edges[longest]![0], p) / sides[longest]!) || 0;
  const weight = (i: number): number => (i === longest ? 1 - share : i === (longest + 1) % 3 ? share : 0);
  return [weight(0), weight(1), weight(2)];
}

/** The weights of `a`, `b` and `c` for `p` projected on the triangle's plane; `null` if it is collinear. */
export function barycentric(triangle: Triangle, p: Vec3Input): Vec3 | null {
  checkShape("barycentric", "triangle", triangle, ["triangle"]);
  const at = readVector("barycentric", "p", p);
  return isCollinear(triangle) ? null : weightsOf(triangle, at);
}

/** The triangle's plane, with its normal along (b − a) × (c − a); `null` if it is collinear. */
export function planeFromTriangle(triangle: Triangle): Plane | null {
  checkShape("planeFromTriangle", "triangle", triangle, ["triangle"]);
  const normal = normalOf(triangle);
  return normal && { kind: "plane", normal: tuple(...normal), distance: dot(normal, triangle.a) + 0 };
}

/** The triangles that make up a convex polygon. Of fewer than three corners, a collapsed one. */
export function fanOf(corners: readonly Vec3[]): Triangle[] {
  const [a, b = a!, c = b] = corners;
  if (corners.length <= 3) return [{ kind: "triangle", a: a!, b, c }];
  return corners.slice(2).map((last, i) => ({ kind: "triangle", a: a!, b: corners[i + 1]!, c: last }));
}
