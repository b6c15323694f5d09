// Where to draw an axis, of which only the direction matters. The camera stays still in a drag, so all that is
// sure to be in the picture is the rectangle round the two shapes.
import { verticesOf } from "../../geometry/core/coreOf.ts";
import { distance, dot, mean, midpoint, negate, sub, type Vec3 } from "../../geometry/vector.ts";
import type { StepContext } from "../context.ts";
import { shadow } from "../routines/axes.ts";
import type { Polytope } from "../routines/outline.ts";
import type { Shadows } from "./shadowPicture.ts";

export const middleOf = (shape: Polytope): Vec3 =>
  shape.kind === "triangle" ? mean(verticesOf(shape)) : shape.center;

export const boundingRadius = (shape: Polytope): number =>
  Math.max(...verticesOf(shape).map((corner) => distance(corner, middleOf(shape))));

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
  const extent = (way: Vec3): number => Math.max(shadow(a, way).max, shadow(b, way).max) - dot(middle, way);
  const down = negate(context.beside(axis));
  const ends = [p.min, p.max, q.min, q.max].map((end) => end - dot(middle, axis));
  let [least, most] = [-Infinity, extent(down) + 0.08 * size];

  // A figure opens with some room round its shapes, more of it at the sides. Dragging one away uses that up.
  for (const [side, room] of [
    [context.up, 1.3],
    [context.right, 2],
  ] as const)
    for (const way of [side, negate(side)]) {
      const spread = Math.abs(dot(sub(middleOf(a), middle), way));
      const edge = Math.max(extent(way) + 0.04 * size, room * size - spread);
      const slope = dot(down, way);
      const limit = (edge - Math.max(...ends.map((end) => end * dot(axis, way)))) / slope;
      // Sliding the axis hardly moves it towards an edge of the picture that it points at.
      if (slope > 0.2) most = Math.min(most, limit);
      if (slope < -0.2) least = Math.max(least, limit);
    }
  return { middle, size, down, clearance: least > most ? (least + most) / 2 : most };
}
