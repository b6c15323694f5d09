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
  /** Whether there is room for that line. */
  readonly areApart: boolean;
}

// As shares of the size: the room between the spaces at first, and that under the captions.
const [ROOM, HEADROOM] = [0.4, 0.24];

const middle = ({ min, max }: Interval): number => (min + max) / 2;

function rangeAlong(points: readonly Vec3[], axis: Vec3): Interval {
  const heights = points.map((p) => dot(p, axis));
  return { min: heights.reduce((x, y) => Math.min(x, y)), max: heights.reduce((x, y) => Math.max(x, y)) };
}

/** Lays out two spaces, each given by points that span it. The origin stays where it was, though a drag may then slide one space over the other. */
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

  const others = context.avoid.map(({ center, radius }) => dot(center, right) + radius);
  const abutting = others.reduce((x, y) => Math.max(x, y), one.x.max) - two.x.min;
  const fresh = at(abutting + ROOM * size, middle(one.y) - middle(two.y), middle(one.z) - middle(two.z));
  const anchor = context.anchor && distance(context.anchor, fresh) < 4 * size ? context.anchor : fresh;

  const [x, y, z] = [dot(anchor, right), dot(anchor, up), dot(anchor, back)];
  const top = Math.max(one.y.max, y + two.y.max) + HEADROOM * size;
  const bottom = Math.min(one.y.min, y + two.y.min) - (HEADROOM / 2) * size;
  const between = (one.x.max + x + two.x.min) / 2;
  return {
    anchor,
    size,
    areApart: one.x.max < x + two.x.min,
    captions: [at(middle(one.x), top, middle(one.z)), at(x + middle(two.x), top, z + middle(two.z))],
    divider: [at(between, top, middle(one.z)), at(between, bottom, middle(one.z))],
  };
}
