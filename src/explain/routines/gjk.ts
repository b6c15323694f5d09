import { dot, type Vec3 } from "../../geometry/vector.ts";
import type { GjkSteps } from "../steps/gjk.ts";
import { support } from "./corners.ts";
import { nearestPart, type Part } from "./simplex.ts";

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
