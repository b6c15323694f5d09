// Ways to put b where a mistake about a and b would show.
import { axesOf } from "../../geometry/box.ts";
import { closestPoint, contact, support } from "../../geometry/index.ts";
import type { ConvexShape } from "../../geometry/shapes.ts";
import { along, cross, distance, perpendicular, scale, sub, type Vec3 } from "../../geometry/vector.ts";
import { moved } from "./edit.ts";
import { anchorOf, middleOf } from "./features.ts";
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

function spotOn(shape: ConvexShape, { fraction, direction, reach }: Aim): Vec3 {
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
    case "hull": {
      const middle = middleOf(shape);
      return along(middle, sub(support(shape, direction()), middle), Math.abs(2 * fraction() - 1));
    }
  }
}

/** Moves b until a spot of it lies on a spot of a. */
export const joined = ([a, b]: Pair, aim: Aim): Pair => [a, moved(b, sub(spotOn(a, aim), spotOn(b, aim)))];

/** Moves b until its face, edge or corner that is furthest against `way` lies on that of a furthest along it. */
export function facing([a, b]: Pair, way: Vec3, aim: Aim): Pair {
  const outermost = (shape: ConvexShape, far: number): Vec3 => {
    const spot = spotOn(shape, aim);
    // A ray or a plane has no furthest part along itself.
    const found = closestPoint(shape, along(spot, way, far));
    return distance(found, spot) < Math.abs(far) / 100 ? found : spot;
  };
  return [a, moved(b, sub(outermost(a, 1e4), outermost(b, -1e4)))];
}

export const nudged = ([a, b]: Pair, offset: Vec3): Pair => [a, moved(b, offset)];

/**
 * Moves b along the contact normal until the signed distance is `target`. Just apart, two polyhedra
 * have as a rule one separating axis alone, so this finds a scene for each of their axes.
 */
export function atDistance(pair: Pair, target: number): Pair {
  const { distance: gap, normal } = contact(...pair);
  return Number.isFinite(gap) ? nudged(pair, scale(normal, target - gap)) : pair;
}
