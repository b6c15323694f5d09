import type { Box } from "../../../geometry/box.ts";
import { separatingAxes } from "../../../geometry/index.ts";
import { scale, type Vec3 } from "../../../vector.ts";

export function wayOut(a: Box, b: Box): Vec3 | null {
  let depth = Infinity;
  let move: Vec3 | null = null;

  for (const { axis, intervalA, intervalB } of separatingAxes(a, b)) {
    if (!axis) continue; // Parallel edges.

    const forward = intervalA.max - intervalB.min;
    const backward = intervalB.max - intervalA.min;
    const slide = Math.min(forward, backward);
    if (slide <= 0) return null; // Already out.

    if (slide < depth) {
      depth = slide;
      move = scale(axis, forward <= backward ? slide : -slide);
    }
  }
  return move;
}
