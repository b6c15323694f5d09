// Where to draw an axis, of which only the direction matters.
import { verticesOf } from "../../geometry/core/coreOf.ts";
import { shadowOf } from "../../geometry/interval.ts";
import type { Interval } from "../../geometry/results.ts";
import { along, distance, dot, mean, midpoint, negate, sub, type Vec3 } from "../../geometry/vector.ts";
import type { StepContext } from "../context.ts";
import { type Polytope } from "./views.ts";

export interface Shadows {
  readonly axis: Vec3;
  readonly p: Interval;
  readonly q: Interval;
  readonly gap: number;
}

export const middleOf = (shape: Polytope): Vec3 =>
  "center" in shape ? shape.center : mean(verticesOf(shape));

export const boundingRadius = (shape: Polytope): number =>
  Math.max(...verticesOf(shape).map((corner) => distance(corner, middleOf(shape))));

/** The share of the frame that shadows may use. The rest is for their label, and for perspective. */
const USABLE = 0.86;

/** The axis passes `clearance` from `middle`, in the direction `down`. `size` is the larger shape's radius. */
interface Placement {
  readonly middle: Vec3;
  readonly size: number;
  readonly down: Vec3;
  readonly clearance: number;
}

/** Clear of the shapes where its shadows then stay in the picture, and else as nearly clear as they do. */
export function placeAxis(
  context: StepContext,
  a: Polytope,
  b: Polytope,
  { axis, p, q }: Shadows,
): Placement {
  const middle = midpoint(middleOf(a), middleOf(b));
  const size = Math.max(boundingRadius(a), boundingRadius(b));
  const extent = (way: Vec3): number =>
    Math.max(shadowOf(a, way).max, shadowOf(b, way).max) - dot(middle, way);
  const down = negate(context.beside(axis));
  const clear = extent(down) + 0.08 * size;
  const { frame, up, right } = context;
  if (!frame) return { middle, size, down, clearance: clear };

  const ends = [p.min, p.max, q.min, q.max].map((end) => along(middle, axis, end - dot(middle, axis)));
  let [least, most] = [-Infinity, clear];
  for (const way of [up, negate(up), right, negate(right)]) {
    const edge = USABLE * (Math.abs(dot(way, up)) > 0.5 ? frame.halfHeight : frame.halfWidth);
    const slope = dot(down, way);
    const limit = (edge - Math.max(...ends.map((end) => dot(sub(end, frame.center), way)))) / slope;
    // Sliding the axis hardly moves it towards an edge of the picture that it points at.
    if (slope > 0.2) most = Math.min(most, limit);
    if (slope < -0.2) least = Math.max(least, limit);
  }
  return { middle, size, down, clearance: least > most ? (least + most) / 2 : most };
}
