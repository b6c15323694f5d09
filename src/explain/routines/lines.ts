import type { Ray } from "../../geometry/shapes.ts";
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
import { PARALLEL } from "./basics.ts";

/** The points origin + t · direction, for t from 0 to `length`. */
export interface Line {
  readonly origin: Vec3;
  /** A unit vector, so t is a distance. */
  readonly direction: Vec3;
  /** Infinite for a ray. */
  readonly length: number;
}

/** A point of one shape and a point of another. */
export type PointPair = readonly [Vec3, Vec3];

export type NoLengthSteps = { noLength(): Draft | null };

export function lineBetween(start: Vec3, end: Vec3, steps?: NoLengthSteps): Line {
  const length = distance(start, end);
  // With no length, any direction will do.
  if (length === 0) steps?.noLength();
  const direction: Vec3 = length > 0 ? normalize(sub(end, start)) : [1, 0, 0];

  return { origin: start, direction, length };
}

/** A ray is a stretch of a line that has no end. */
export const lineAlong = ({ origin, direction }: Ray): Line => ({ origin, direction, length: Infinity });

export const pointAt = (line: Line, t: number): Vec3 => along(line.origin, line.direction, t);

export type PointLineSteps = NoLengthSteps & {
  project(offset: Vec3, t: number): Draft;
  clamp(t: number, clamped: number): Draft;
  compare(q: Vec3): Draft;
};

/** Project on the line, then stay between its ends. */
export function closestOnLine(line: Line, p: Vec3, steps?: PointLineSteps): Vec3 {
  const offset = sub(p, line.origin);
  const t = dot(offset, line.direction);
  steps?.project(offset, t);

  const clamped = clamp(t, 0, line.length);
  steps?.clamp(t, clamped);
  return pointAt(line, clamped);
}

export type TwoLinesSteps = NoLengthSteps & {
  lines(u: Vec3, w: Vec3, parallel: boolean, t: number): Draft;
  clamp(t: number, clamped: number): Draft;
  closest(clamped: number, p: Vec3, q: Vec3): Draft;
  compare(p: Vec3, q: Vec3): Draft;
};

/** Find where the endless lines come closest, then respect the ends. */
export function closestOfLines(a: Line, b: Line, steps?: TwoLinesSteps): PointPair {
  // Seen along b, its line is a single point.
  const u = reject(a.direction, b.direction);
  const w = reject(sub(b.origin, a.origin), b.direction);
  const parallel = length(u) <= PARALLEL;
  const t = parallel ? 0 : dot(w, u) / dot(u, u);
  steps?.lines(u, w, parallel, t);

  const clamped = clamp(t, 0, a.length);
  steps?.clamp(t, clamped);

  const q = closestOnLine(b, pointAt(a, clamped));
  const p = closestOnLine(a, q);
  steps?.closest(clamped, p, q);
  return [p, q];
}
