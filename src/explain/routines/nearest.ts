import { distance, dot, length, reject, sub, type Vec3 } from "../../geometry/vector.ts";
import { clamp, least, PARALLEL } from "./basics.ts";
import { pointAt, type Line } from "./views.ts";

/** A point of one shape and a point of another. */
export type PointPair = readonly [Vec3, Vec3];

export const gapOf = ([p, q]: PointPair): number => distance(p, q);

export const closestPair = (pairs: readonly PointPair[]): PointPair => least(pairs, gapOf);

export function nearestOnLine(line: Line, p: Vec3): Vec3 {
  return pointAt(line, clamp(dot(sub(p, line.origin), line.direction), 0, line.length));
}

/** The closest points of two stretches of line, found as in methods/twoLines.ts. */
export function nearestOfLines(a: Line, b: Line): PointPair {
  const u = reject(a.direction, b.direction);
  const w = reject(sub(b.origin, a.origin), b.direction);
  const t = length(u) <= PARALLEL ? 0 : dot(w, u) / dot(u, u);
  const q = nearestOnLine(b, pointAt(a, clamp(t, 0, a.length)));
  return [nearestOnLine(a, q), q];
}
