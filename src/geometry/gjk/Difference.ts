import type { Supported } from "../core/core.ts";
import { tuple } from "../fields.ts";
import { gridStep, toGrid } from "../hull/facet.ts";
import { TOLERANCE } from "../precision.ts";
import { heightAbove, negate, type Vec3 } from "../vector.ts";

/** A point of A − B, with the vertices that it is the difference of. */
export interface SupportPoint {
  /** `onA − onB`, in steps of the grid. */
  readonly at: Vec3;
  readonly onA: Vec3;
  readonly onB: Vec3;
}

export const ORIGIN: Vec3 = /* @__PURE__ */ tuple(0, 0, 0);

/**
 * The Minkowski difference A − B of two cores: every point of `a` less every point of `b`. It holds the origin
 * exactly when they meet. It is never built, only asked for its furthest point in a direction.
 */
export class Difference {
  readonly a: Supported;
  readonly b: Supported;
  /** Its points lie on a grid with this step, on which "above a plane" has an exact answer. */
  readonly step: number;
  /** The gain, in steps, that is too small to search on for: far above rounding, and well below the tolerance. */
  readonly slack: number;

  constructor(a: Supported, b: Supported, size: number) {
    // Shapes that are all at the origin have no size, but a ray among them still has a length.
    size ||= 1;
    this.a = a;
    this.b = b;
    this.step = gridStep(size);
    this.slack = (TOLERANCE / 8) * (size / this.step);
  }

  support(direction: Vec3): SupportPoint {
    const onA = this.a.support(direction);
    const onB = this.b.support(negate(direction));
    const { step } = this;
    return {
      at: [toGrid(onA[0] - onB[0], step), toGrid(onA[1] - onB[1], step), toGrid(onA[2] - onB[2], step)],
      onA,
      onB,
    };
  }
}

/** The space between the cores along `direction`, from the support point that way: negative in an overlap. */
export const gapAlong = (direction: Vec3, { onA, onB }: SupportPoint): number =>
  heightAbove(onB, onA, direction);
