import { WORLD_AXES } from "../../geometry/rotation.ts";
import type { AABB, OBB, Shape } from "../../geometry/shapes.ts";
import { cross, dot, midpoint, scale, sub, unit, type Vec3 } from "../../geometry/vector.ts";

export const axesOf = (box: AABB | OBB): readonly Vec3[] => (box.kind === "obb" ? box.axes : WORLD_AXES);

/** Along x, y or z. The zero vector counts. */
export const isOnAxis = (v: Vec3): boolean => v.filter((part) => part !== 0).length <= 1;

/** The point by which a shape is placed. */
export function anchorOf(shape: Shape): Vec3 {
  switch (shape.kind) {
    case "point":
      return shape.position;
    case "segment":
    case "capsule":
      return shape.start;
    case "ray":
      return shape.origin;
    case "plane":
      return scale(shape.normal, shape.distance);
    case "triangle":
      return shape.a;
    case "sphere":
    case "aabb":
    case "obb":
      return shape.center;
  }
}

export function middleOf(shape: Shape): Vec3 {
  if (shape.kind === "triangle") return midpoint(shape.a, midpoint(shape.b, shape.c));
  return "start" in shape ? midpoint(shape.start, shape.end) : anchorOf(shape);
}

/** A vector along each straight edge or line of a shape. */
export function edgesOf(shape: Shape): readonly Vec3[] {
  if (shape.kind === "ray") return [shape.direction];
  if (shape.kind === "triangle") return [sub(shape.b, shape.a), sub(shape.c, shape.b), sub(shape.a, shape.c)];
  if ("halfSize" in shape) return axesOf(shape);
  return "start" in shape ? [sub(shape.end, shape.start)] : [];
}

/** The planes in which a shape's flat faces lie, by their unit normal. */
export function facesOf(shape: Shape): { normal: Vec3; distances: number[] }[] {
  if (shape.kind === "plane") return [{ normal: shape.normal, distances: [shape.distance] }];
  if (shape.kind === "triangle") {
    const normal = unit(cross(sub(shape.b, shape.a), sub(shape.c, shape.a)));
    return normal ? [{ normal, distances: [dot(normal, shape.a)] }] : [];
  }
  if (!("halfSize" in shape)) return [];
  return axesOf(shape).map((normal, i) => ({
    normal,
    distances: [-1, 1].map((side) => dot(normal, shape.center) + side * shape.halfSize[i]!),
  }));
}

export const directionsOf = (shape: Shape): Vec3[] =>
  edgesOf(shape)
    .map(unit)
    .filter((direction) => direction !== null);
export const normalsOf = (shape: Shape): Vec3[] => facesOf(shape).map((face) => face.normal);
