import { candidateAxes } from "../candidateAxes.ts";
import type { Core } from "../core/core.ts";
import { negate, perpendicular, type Vec3 } from "../vector.ts";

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

  // prettier-ignore
  function consider(axis: Vec3): void {
    const x = axis[0], y = axis[1], z = axis[2];
    const ahead = 0 - b.reach(-x, -y, -z) - a.reach(x, y, z);
    const behind = 0 - a.reach(-x, -y, -z) - b.reach(x, y, z);
    if (ahead > best.gap) best = { normal: axis, gap: ahead };
    if (behind > best.gap) best = { normal: negate(axis), gap: behind };
  }

  for (const { axis } of candidateAxes(a, b)) if (axis) consider(axis);
  // Cores on one line have no face and no crossed edges, yet any step sideways parts them.
  if (best.gap === -Infinity) {
    const line = a.directions().find(Boolean) ?? b.directions().find(Boolean);
    consider(line ? perpendicular(line) : [0, 1, 0]);
  }
  return best;
}
