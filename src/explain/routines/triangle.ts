import type { Triangle } from "../../geometry/shapes.ts";
import { cross, distance, dot, length, reject, sub, unit, type Vec3 } from "../../geometry/vector.ts";
import { least } from "./basics.ts";
import { nearestOnLine } from "./nearest.ts";
import { edgesOf } from "./outline.ts";

/** The direction of (b − a) × (c − a), or `null` for a triangle no wider than `slack`. */
export function unitNormal(triangle: Triangle, slack: number): Vec3 | null {
  const longest = least(edgesOf(triangle), (edge) => -edge.length);
  const offsets = [triangle.a, triangle.b, triangle.c].map((p) =>
    reject(sub(p, longest.origin), longest.direction),
  );
  const width = least(offsets, (offset) => -length(offset));
  return length(width) <= slack ? null : unit(cross(longest.direction, width));
}

/**
 * The area of the triangle p, b, c: positive if its normal (b − p) × (c − p) points along `n`,
 * negative if against. Measuring from the nearer of b and c keeps the sign right on slivers.
 */
export function signedArea(p: Vec3, b: Vec3, c: Vec3, n: Vec3): number {
  const nearer = distance(p, b) < distance(p, c) ? b : c;
  return dot(n, cross(sub(c, b), sub(p, nearer))) / 2;
}

export function nearestOnEdges(triangle: Triangle, p: Vec3): Vec3 {
  const candidates = edgesOf(triangle).map((edge) => nearestOnLine(edge, p));
  return least(candidates, (q) => distance(p, q));
}
