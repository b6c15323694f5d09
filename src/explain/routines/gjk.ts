import { dot, type Vec3 } from "../../geometry/vector.ts";
import type { Draft } from "../context.ts";
import { support, type Corner } from "./corners.ts";
import { nearestPart, type Part } from "./simplex.ts";

export type GjkSteps = {
  start(first: Corner, d: Vec3): Draft;
  search(near: Part, w: Corner, gain: number, done: boolean): Draft | null;
  keep(simplex: readonly Corner[], near: Part): Draft | null;
};

/** Far more than it takes, so that rounding can never keep the loop going. */
const GJK_ROUNDS = 128;

/** GJK: walks a simplex through A − B, as near to the origin as it can get. */
export function gjk(A: readonly Vec3[], B: readonly Vec3[], slack: number, steps?: GjkSteps): Part {
  // Any direction will do to start.
  const first = support(A, B, [1, 1, 1]);
  let near = nearestPart([first], slack);
  steps?.start(first, [1, 1, 1]);

  for (let i = 0; i < GJK_ROUNDS; i++) {
    if (near.distance === 0) break;

    // Look towards the origin. With no gain,
    // nothing in A − B is any nearer.
    const d = near.direction;
    const w = support(A, B, d);
    const gain = dot(w.at, d) + near.distance;
    steps?.search(near, w, gain, gain <= slack / 2);
    if (gain <= slack / 2) break;

    // Add w, and keep only the nearest part.
    const simplex = [...near.corners, w];
    near = nearestPart(simplex, slack);
    steps?.keep(simplex, near);
  }
  return near;
}
