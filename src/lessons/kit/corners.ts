import type { AABB, OBB, Triangle } from "../../geometry/index.ts";
import { along, dot, type Vec3 } from "../../vector.ts";

export type Box = AABB | OBB;
export type Edge = readonly [start: Vec3, end: Vec3];

// prettier-ignore
export const WORLD_AXES: OBB["axes"] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];

export const axesOf = (box: Box): OBB["axes"] => (box.kind === "obb" ? box.axes : WORLD_AXES);

/** A direction or an offset, measured along the box's own axes. */
export const toBoxFrame = (box: Box, v: Vec3): number[] => axesOf(box).map((axis) => dot(v, axis));

/** The point that lies so many half sizes from the centre along each of the box's own axes. */
export const boxPoint = (box: Box, sides: readonly number[]): Vec3 =>
  axesOf(box).reduce((p, axis, i) => along(p, axis, sides[i]! * box.halfSize[i]!), box.center);

const BITS = [1, 2, 4];

/** The eight corners. Each bit of an index tells the corner's side on one axis. */
export const cornersOf = (box: Box): Vec3[] =>
  Array.from({ length: 8 }, (_, i) =>
    boxPoint(
      box,
      BITS.map((bit) => (i & bit ? 1 : -1)),
    ),
  );

/** A triangle's three edges, or a box's twelve. */
export function edgesOf(shape: Box | Triangle): Edge[] {
  if (shape.kind === "triangle") {
    const corners = [shape.a, shape.b, shape.c];
    return corners.map((start, i) => [start, corners[(i + 1) % 3]!]);
  }
  const corners = cornersOf(shape);
  return corners.flatMap((start, i) =>
    BITS.filter((bit) => !(i & bit)).map((bit): Edge => [start, corners[i | bit]!]),
  );
}
