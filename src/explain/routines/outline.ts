import { BOX_EDGES, cornersOf as boxCorners } from "../../geometry/box.ts";
import type { AABB, OBB, Triangle } from "../../geometry/shapes.ts";
import { edgesOf as sidesOf } from "../../geometry/triangle.ts";
import { along, type Vec3 } from "../../geometry/vector.ts";
import { lineBetween, type AxisIndex, type Box, type Line } from "./views.ts";

/** A shape with flat faces. */
export type Polytope = Triangle | AABB | OBB;

export const cornersOf = (shape: Polytope): Vec3[] =>
  shape.kind === "triangle" ? [shape.a, shape.b, shape.c] : boxCorners(shape);

/** A triangle's ab, bc and ca, or a box's four edges along each of its axes in turn. */
export function edgesOf(shape: Polytope): Line[] {
  if (shape.kind === "triangle") return sidesOf(shape).map((side) => lineBetween(...side));
  const corners = boxCorners(shape);
  return BOX_EDGES.map(([from, to]) => lineBetween(corners[from]!, corners[to]!));
}

/** The corners of the box's cross-section at `offset` along its axis i, in order round it. */
export function sectionOf(box: Box, i: AxisIndex, offset: number, grow = 1): Vec3[] {
  const { center, axes, halfSize } = box;
  const [j, k] = (
    [
      [1, 2],
      [2, 0],
      [0, 1],
    ] as const
  )[i];
  const middle = along(center, axes[i], offset);
  const corner = (u: number, v: number): Vec3 =>
    along(along(middle, axes[j], u * grow * halfSize[j]), axes[k], v * grow * halfSize[k]);
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}
