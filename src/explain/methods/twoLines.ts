import { TOLERANCE } from "../../geometry/tolerance.ts";
import { distance, dot, length, reject, sub } from "../../geometry/vector.ts";
import { clamp, PARALLEL } from "../routines/basics.ts";
import { nearestOnLine } from "../routines/nearest.ts";
import { pointAt, type Line } from "../routines/views.ts";
import type { TwoLinesSteps } from "../steps/twoLines.ts";

/** Segments, rays and capsules: find the closest points of their endless lines, then respect the ends. */
export function twoLines(a: Line, b: Line, slack: number, show?: TwoLinesSteps): boolean {
  // Seen along b, its line is a single point.
  const u = reject(a.direction, b.direction);
  const w = reject(sub(b.origin, a.origin), b.direction);
  const parallel = length(u) <= PARALLEL;
  const t = parallel ? 0 : dot(w, u) / dot(u, u);
  show?.lines(u, w, parallel, t);

  const held = clamp(t, 0, a.length);
  show?.clamp(t, held);

  const q = nearestOnLine(b, pointAt(a, held));
  const p = nearestOnLine(a, q);
  show?.closest(held, p, q);

  // Rounding grows with the way along a ray.
  const drift = TOLERANCE * held;
  const reach = a.radius + b.radius;
  show?.compare(p, q, reach);
  return distance(p, q) <= reach + slack + drift;
}
