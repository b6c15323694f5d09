import { spanOf } from "../interval.ts";
import { commonNormal, negate, perpendicular, type Vec3 } from "../vector.ts";
import type { Core } from "./core.ts";

export interface SignedAxis {
  /** A unit vector that points from `a` towards `b`. */
  readonly normal: Vec3;
  readonly gap: number;
}

/**
 * The separating axis test: of the face normals and the crossed edges, the axis with the widest gap.
 * A negative gap is exactly the depth of the overlap. Any other is a lower bound on the distance.
 */
export function bestAxis(a: Core, b: Core): SignedAxis {
  let best: SignedAxis = { normal: [0, 1, 0], gap: -Infinity };

  function consider(axis: Vec3 | null): void {
    if (!axis) return;
    const spanA = spanOf(a.vertices, axis);
    const spanB = spanOf(b.vertices, axis);
    if (spanB.min - spanA.max > best.gap) best = { normal: axis, gap: spanB.min - spanA.max };
    if (spanA.min - spanB.max > best.gap) best = { normal: negate(axis), gap: spanA.min - spanB.max };
  }

  for (const normal of a.normals) consider(normal);
  for (const normal of b.normals) consider(normal);
  for (const u of a.directions) for (const v of b.directions) consider(commonNormal(u, v));
  // Cores on one line have no face and no crossed edges, yet any step sideways parts them.
  const line = a.directions[0] ?? b.directions[0];
  consider(line ? perpendicular(line) : [0, 1, 0]);
  return best;
}
