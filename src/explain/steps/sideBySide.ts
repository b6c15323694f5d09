import type { Interval } from "../../geometry/results.ts";
import { along, cross, distance, dot, scale, type Vec3 } from "../../geometry/vector.ts";
import type { StepContext } from "../context.ts";

/** Where a second space goes, to the right of the shapes. */
export interface SideBySide {
  /** Where its origin is drawn. */
  readonly anchor: Vec3;
  /** The greatest width or height of either space. */
  readonly size: number;
  /** Above the shapes, and above the second space. */
  readonly captions: readonly [Vec3, Vec3];
  /** The ends of an upright line between the two. */
  readonly divider: readonly [Vec3, Vec3];
}

// As shares of the size: the room between the spaces at first, the least that a drag may leave, and that
// under the captions.
const [ROOM, LEAST_ROOM, HEADROOM] = [0.4, 0.12, 0.24];

const middle = ({ min, max }: Interval): number => (min + max) / 2;

function rangeAlong(points: readonly Vec3[], axis: Vec3): Interval {
  const heights = points.map((p) => dot(p, axis));
  return { min: heights.reduce((x, y) => Math.min(x, y)), max: heights.reduce((x, y) => Math.max(x, y)) };
}

/** Lays out two spaces, each given by points that span it. The origin stays where it was for as long as it can. */
export function sideBySide(
  context: StepContext,
  shapes: readonly Vec3[],
  other: readonly Vec3[],
): SideBySide {
  const { right, up } = context;
  const back = cross(right, up);
  const at = (x: number, y: number, z: number): Vec3 => along(along(scale(right, x), up, y), back, z);
  const rangesOf = (points: readonly Vec3[]): Record<"x" | "y" | "z", Interval> => ({
    x: rangeAlong(points, right),
    y: rangeAlong(points, up),
    z: rangeAlong(points, back),
  });
  const [one, two] = [rangesOf(shapes), rangesOf(other)];
  const widths = [one, two].flatMap((ranges) => Object.values(ranges).map(({ min, max }) => max - min));
  const size = Math.max(...widths) || context.unit;

  const abutting = one.x.max - two.x.min;
  const fresh = at(abutting + ROOM * size, middle(one.y) - middle(two.y), middle(one.z) - middle(two.z));
  const kept = context.anchor && distance(context.anchor, fresh) < 1.5 * size ? context.anchor : fresh;
  const anchor = along(kept, right, Math.max(0, abutting + LEAST_ROOM * size - dot(kept, right)));

  const [x, y, z] = [dot(anchor, right), dot(anchor, up), dot(anchor, back)];
  const top = Math.max(one.y.max, y + two.y.max) + HEADROOM * size;
  const bottom = Math.min(one.y.min, y + two.y.min) - (HEADROOM / 2) * size;
  const between = (one.x.max + x + two.x.min) / 2;
  return {
    anchor,
    size,
    captions: [at(middle(one.x), top, middle(one.z)), at(x + middle(two.x), top, z + middle(two.z))],
    divider: [at(between, top, middle(one.z)), at(between, bottom, middle(one.z))],
  };
}
