import { BOUNDED_KINDS, coreOf } from "./core/coreOf.ts";
import { checkShape, readDirection, tuple } from "./fields.ts";
import { PlacedMesh } from "./mesh/PlacedMesh.ts";
import type { Bounded, TriangleMesh } from "./shapes.ts";
import { along, type Vec3, type Vec3Input } from "./vector.ts";

const SUPPORTED = [...BOUNDED_KINDS, "triangleMesh" as const];

/** A point of a bounded shape that is furthest along `direction`, which may have any length but zero. */
export function support(shape: Bounded | TriangleMesh, direction: Vec3Input): Vec3 {
  checkShape("support", "shape", shape, SUPPORTED);
  const way = readDirection("support", "direction", direction);
  if (shape.kind === "triangleMesh") return new PlacedMesh(shape).support(way);
  const core = coreOf(shape);
  return tuple(...along(core.support(way), way, core.radius));
}
