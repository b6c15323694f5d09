import { dot, length, negate, normalize, sub, type Vec3 } from "../../geometry/vector.ts";
import type { Draft } from "../context.ts";
import { EPSILON, type Int } from "./basics.ts";
import { support } from "./corners.ts";
import { nearestPart, type Part } from "./simplex.ts";

export type GjkSteps = {
  start(first: Vec3, d: Vec3): Draft;
  search(part: Part, d: Vec3, w: Vec3, gain: number, done: boolean): Draft | null;
  keep(simplex: readonly Vec3[], part: Part, isCaught: boolean): Draft | null;
};

/** Only very round hulls, deep in each other, need more. Rounding can never keep a loop going. */
export const MOST_ROUNDS: Int = 256;

/** GJK: walks a simplex through A - B, as near to the origin as it can get. */
export function gjk(a: readonly Vec3[], b: readonly Vec3[], steps?: GjkSteps): Part {
  // Any direction will do to start.
  let part = nearestPart([support(a, b, [1, 1, 1])]);
  steps?.start(part.v, [1, 1, 1]);

  for (let i = 0; i < MOST_ROUNDS; i++) {
    // Look towards the origin. With no gain, nothing in A - B is any nearer.
    const d = normalize(negate(part.v));
    const w = support(a, b, d);
    const gain = dot(sub(w, part.v), d);
    steps?.search(part, d, w, gain, gain <= EPSILON * length(w));
    if (gain <= EPSILON * length(w)) break;

    // Add w, and keep only the nearest part. If that is nearer than w allows, rounding has taken over.
    const corners = [...part.corners, w];
    const next = nearestPart(corners);
    if (length(next.v) < -dot(w, d) / 2) break;
    part = next;
    steps?.keep(corners, part, length(part.v) <= EPSILON * length(w));
    if (length(part.v) <= EPSILON * length(w)) return { corners, v: [0, 0, 0] };
  }
  return part;
}
