// Ways to put b where a mistake about a and b would show.
import { contact } from "../../geometry/index.ts";
import type { Shape } from "../../geometry/shapes.ts";
import { along, cross, perpendicular, scale, sub, type Vec3 } from "../../geometry/vector.ts";
import { moved } from "./edit.ts";
import { anchorOf, axesOf } from "./features.ts";
import type { Pair } from "./scene.ts";

/** How to choose a spot in or near a shape. */
export interface Aim {
  /** How far across the shape: 0 and 1 are its ends, and beyond them is its extension. */
  readonly fraction: () => number;
  /** The way from the core of a round shape to its skin. */
  readonly direction: () => Vec3;
  /** The length that a ray or a plane counts as having. */
  readonly reach: number;
}

function spotOn(shape: Shape, { fraction, direction, reach }: Aim): Vec3 {
  const from = anchorOf(shape);
  const toward = (spot: Vec3, end: Vec3): Vec3 => along(spot, sub(end, from), fraction());
  const across = (spot: Vec3, way: Vec3, half: number): Vec3 => along(spot, way, half * (2 * fraction() - 1));
  switch (shape.kind) {
    case "point":
      return from;
    case "segment":
      return toward(from, shape.end);
    case "ray":
      return along(from, shape.direction, reach * fraction());
    case "plane": {
      const tangent = perpendicular(shape.normal);
      return across(across(from, tangent, reach), cross(shape.normal, tangent), reach);
    }
    case "triangle":
      return toward(toward(from, shape.b), shape.c);
    case "sphere":
      return across(from, direction(), shape.radius);
    case "capsule":
      return across(toward(from, shape.end), direction(), shape.radius);
    case "aabb":
    case "obb":
      return axesOf(shape).reduce((spot, axis, i) => across(spot, axis, shape.halfSize[i]!), from);
  }
}

/** Moves b until a spot of it lies on a spot of a. */
export const joined = ([a, b]: Pair, aim: Aim): Pair => [a, moved(b, sub(spotOn(a, aim), spotOn(b, aim)))];

export const nudged = ([a, b]: Pair, offset: Vec3): Pair => [a, moved(b, offset)];

/**
 * Moves b along the contact normal until the signed distance is `target`. Just apart, two polyhedra
 * have as a rule one separating axis alone, so this finds a scene for each of their axes.
 */
export function atDistance(pair: Pair, target: number): Pair {
  const { distance, normal } = contact(...pair);
  return Number.isFinite(distance) ? nudged(pair, scale(normal, target - distance)) : pair;
}
