import type { Shape } from "./shapes.ts";
import { cross, length, maxAbs, type Vec3 } from "./vector.ts";

/**
 * The one tolerance. As a share of the shapes' size it is the gap that still counts as touching; in
 * radians it is the angle that still counts as parallel. Rounding stays a thousand times below it.
 */
export const TOLERANCE = 1e-12;

/** A shape's largest absolute coordinate or length: rounding errors grow in step with it. */
export function sizeOf(shape: Shape): number {
  switch (shape.kind) {
    case "point":
      return maxAbs(shape.position);
    case "segment":
      return Math.max(maxAbs(shape.start), maxAbs(shape.end));
    case "ray":
      return maxAbs(shape.origin);
    case "plane":
      return Math.abs(shape.distance);
    case "triangle":
      return Math.max(maxAbs(shape.a), maxAbs(shape.b), maxAbs(shape.c));
    case "sphere":
      return Math.max(maxAbs(shape.center), shape.radius);
    case "capsule":
      return Math.max(maxAbs(shape.start), maxAbs(shape.end), shape.radius);
    case "aabb":
    case "obb":
      return Math.max(maxAbs(shape.center), maxAbs(shape.halfSize));
  }
}

/** The widest gap at which two shapes still touch. */
export const toleranceFor = (a: Shape, b: Shape): number => TOLERANCE * Math.max(sizeOf(a), sizeOf(b));

/** Whether two unit vectors lie along one line, either way round. */
export const areParallel = (u: Vec3, v: Vec3): boolean => length(cross(u, v)) <= TOLERANCE;
