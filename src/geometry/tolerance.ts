import { coreOf } from "./core/coreOf.ts";
import { PlacedMesh } from "./mesh/PlacedMesh.ts";
import { TOLERANCE } from "./precision.ts";
import type { Shape } from "./shapes.ts";
import { cross, length, maxAbs, type Vec3 } from "./vector.ts";

/** A shape's largest absolute coordinate or length: rounding errors grow in step with it. */
export function sizeOf(shape: Shape): number {
  if (shape.kind === "ray") return maxAbs(shape.origin);
  if (shape.kind === "triangleMesh") return new PlacedMesh(shape).size;
  return shape.kind === "plane" ? Math.abs(shape.distance) : coreOf(shape).size;
}

/** The widest gap at which two shapes still touch. */
export const toleranceFor = (a: Shape, b: Shape): number => TOLERANCE * Math.max(sizeOf(a), sizeOf(b));

/** Whether two unit vectors lie along one line, either way round. */
export const areParallel = (u: Vec3, v: Vec3): boolean => length(cross(u, v)) <= TOLERANCE;
