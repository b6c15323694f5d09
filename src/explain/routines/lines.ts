import {
  along,
  clamp,
  distance,
  dot,
  length,
  normalize,
  reject,
  sub,
  type Vec3,
} from "../../geometry/vector.ts";
import type { Draft } from "../context.ts";
import { EPSILON } from "./basics.ts";
import type { Ray } from "./shapes.ts";

/** The points origin + t * direction, for t from 0 to its length. */
export interface Line {
  readonly origin: Vec3;
  /** Of length 1, so t is a distance. */
  readonly direction: Vec3;
  readonly length: number;
}

/** A point of one shape and a point of another. */
export interface Pair {
  readonly p: Vec3;
  readonly q: Vec3;
}

export type NoLengthSteps = { noLength(): Draft | null };

export function lineBetween(start: Vec3, end: Vec3, steps?: NoLengthSteps): Line {
  const size = distance(start, end);
  // With no length, any direction will do.
  if (size === 0) steps?.noLength();
  const direction: Vec3 = size > 0 ? normalize(sub(end, start)) : [1, 0, 0];

  return { origin: start, direction, length: size };
}

/** A ray is a stretch of a line that has no end. */
export function lineAlong(ray: Ray): Line {
  return { origin: ray.origin, direction: ray.direction, length: Infinity };
}

export type PointLineSteps = NoLengthSteps & {
  project(offset: Vec3, t: number): Draft;
  clamp(t: number, clamped: number): Draft;
  compare(q: Vec3): Draft;
};

/** Project on the line, then stay between its ends. */
export function closestOnLine(line: Line, p: Vec3, steps?: PointLineSteps): Vec3 {
  const t = dot(sub(p, line.origin), line.direction);
  steps?.project(sub(p, line.origin), t);

  steps?.clamp(t, clamp(t, 0, line.length));
  return along(line.origin, line.direction, clamp(t, 0, line.length));
}

export type TwoLinesSteps = NoLengthSteps & {
  lines(u: Vec3, w: Vec3, t: number): Draft;
  clamp(t: number, clamped: number): Draft;
  closest(clamped: number, q: Vec3): Draft;
  compare(pair: Pair): Draft;
};

/** Find where the endless lines come closest, then respect the ends. */
export function closestOfLines(a: Line, b: Line, steps?: TwoLinesSteps): Pair {
  // Seen along b, its line is a single point. For parallel lines, any t will do.
  const u = reject(a.direction, b.direction);
  const w = reject(sub(b.origin, a.origin), b.direction);
  const t = length(u) < EPSILON ? 0 : dot(w, u) / dot(u, u);
  steps?.lines(u, w, t);

  const clamped = clamp(t, 0, a.length);
  steps?.clamp(t, clamped);

  const q = closestOnLine(b, along(a.origin, a.direction, clamped));
  steps?.closest(clamped, q);
  return { p: closestOnLine(a, q), q };
}

export function nearer(one: Pair, other: Pair): Pair {
  return distance(other.p, other.q) < distance(one.p, one.q) ? other : one;
}

export function closestToEdges(line: Line, edges: readonly Line[]): Pair {
  let best = closestOfLines(line, edges[0]!);
  for (const edge of edges) best = nearer(best, closestOfLines(line, edge));
  return best;
}
