// A shape's core, and what stands for one in a ray or a plane.
import { coreOf, isBounded, verticesOf } from "../../geometry/core/coreOf.ts";
import type { ConvexShape } from "../../geometry/shapes.ts";
import { mean, scale, sub, type Vec3 } from "../../geometry/vector.ts";

/** Along x, y or z. The zero vector counts. */
export const isOnAxis = (v: Vec3): boolean => v.filter((part) => part !== 0).length <= 1;

/** The point by which a shape is placed. */
export function anchorOf(shape: ConvexShape): Vec3 {
  if (shape.kind === "plane") return scale(shape.normal, shape.distance);
  return "center" in shape ? shape.center : verticesOf(shape)[0]!;
}

export const middleOf = (shape: ConvexShape): Vec3 =>
  isBounded(shape) && !("center" in shape) ? mean(verticesOf(shape)) : anchorOf(shape);

/** The vector from end to end of each edge. */
export const sidesOf = (shape: ConvexShape): Vec3[] =>
  isBounded(shape)
    ? coreOf(shape)
        .edges()
        .map(([start, end]) => sub(end, start))
    : [];

export function directionsOf(shape: ConvexShape): Vec3[] {
  if (!isBounded(shape)) return shape.kind === "ray" ? [shape.direction] : [];
  return coreOf(shape)
    .directions()
    .filter((direction) => direction !== null);
}

export function normalsOf(shape: ConvexShape): Vec3[] {
  if (!isBounded(shape)) return shape.kind === "plane" ? [shape.normal] : [];
  return coreOf(shape)
    .normals()
    .filter((normal) => normal !== null);
}

/** The planes in which a shape's flat faces lie, by their unit normal. */
export function facePlanesOf(shape: ConvexShape): { normal: Vec3; distances: number[] }[] {
  if (!isBounded(shape))
    return shape.kind === "plane" ? [{ normal: shape.normal, distances: [shape.distance] }] : [];
  const core = coreOf(shape);
  return normalsOf(shape).map((normal) => {
    const [x, y, z] = normal;
    return { normal, distances: [-core.reach(-x, -y, -z), core.reach(x, y, z)] };
  });
}
