import { boxPoint, type Box } from "../../geometry/box.ts";
import { outOfFrame } from "../../geometry/pose.ts";
import type { Hull } from "../../geometry/shapes.ts";
import type { Vec3 } from "../../geometry/vector.ts";

/** The point that lies so many half sizes from the centre along each of the box's own axes. */
export const pointOfBox = (box: Box, [x = 0, y = 0, z = 0]: readonly number[]): Vec3 =>
  boxPoint(box, x * box.halfSize[0], y * box.halfSize[1], z * box.halfSize[2]);

/** Points of a hull's own frame, by default those it was given, in world space. */
export const placed = (hull: Hull, points: readonly Vec3[] = hull.points): Vec3[] =>
  points.map((p) => outOfFrame(hull, p));

export { sidesOf } from "../../explain/flat.ts";
