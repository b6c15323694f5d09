import { TOLERANCE } from "../../geometry/precision.ts";
import type { ConvexShape } from "../../geometry/shapes.ts";
import { greatest, maxAbs } from "../../geometry/vector.ts";

/** The widest gap that still counts as touching. Rounding errors grow with the numbers, so it does too. */
export function slackFor(a: ConvexShape, b: ConvexShape): number {
  const lengths = [...lengthsOf(a), ...lengthsOf(b)];
  return TOLERANCE * Math.max(...lengths.map(Math.abs));
}

// The geometry's toleranceFor gives the same from a shape's core, which would triple the length of a listing.
/** A shape's coordinates and sizes, but not its directions. */
function lengthsOf(shape: ConvexShape): readonly number[] {
  switch (shape.kind) {
    case "point":
      return shape.position;
    case "segment":
      return [...shape.start, ...shape.end];
    case "ray":
      return shape.origin;
    case "plane":
      return [shape.distance];
    case "triangle":
      return [...shape.a, ...shape.b, ...shape.c];
    case "sphere":
      return [...shape.center, shape.radius];
    case "capsule":
      return [...shape.start, ...shape.end, shape.radius];
    case "aabb":
    case "obb":
      return [...shape.center, ...shape.halfSize];
    case "hull":
      return [...shape.position, ...greatest(shape.points, maxAbs)];
  }
}
