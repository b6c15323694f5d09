import { WORLD_AXES, type Axes } from "./rotation.ts";
import type { AABB, OBB } from "./shapes.ts";
import type { Edge } from "./triangle.ts";
import { along, dot, type Vec3 } from "./vector.ts";

/** An AABB is an OBB whose axes are the world's, so one set of routines serves both. */
export type Box = AABB | OBB;

export const axesOf = (box: Box): Axes => (box.kind === "obb" ? box.axes : WORLD_AXES);

/** A direction or an offset, measured along the box's own axes. */
export function toBoxFrame(box: Box, v: Vec3): Vec3 {
  const axes = axesOf(box);
  return [dot(v, axes[0]), dot(v, axes[1]), dot(v, axes[2])];
}

/** The point that lies x, y and z from the centre along the box's own axes. */
export function boxPoint(box: Box, x: number, y: number, z: number): Vec3 {
  const axes = axesOf(box);
  return along(along(along(box.center, axes[0], x), axes[1], y), axes[2], z);
}

/** The eight corners. Bits 1, 2 and 4 of an index tell the corner's side on each axis. */
export function cornersOf(box: Box): Vec3[] {
  const [x, y, z] = box.halfSize;
  return [0, 1, 2, 3, 4, 5, 6, 7].map((i) => boxPoint(box, i & 1 ? x : -x, i & 2 ? y : -y, i & 4 ? z : -z));
}

/** The twelve edges, as pairs of corners whose indices differ in one bit. */
// prettier-ignore
export const BOX_EDGES: readonly (readonly [number, number])[] = [
  [0, 1], [2, 3], [4, 5], [6, 7],
  [0, 2], [1, 3], [4, 6], [5, 7],
  [0, 4], [1, 5], [2, 6], [3, 7],
];

export function edgesOfBox(box: Box): Edge[] {
  const corners = cornersOf(box);
  return BOX_EDGES.map((ends) => [corners[ends[0]]!, corners[ends[1]]!]);
}
