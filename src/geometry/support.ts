import { BOUNDED_KINDS, coreOf } from "./core/coreOf.ts";
import { checkShape, readDirection, tuple } from "./fields.ts";
import type { Bounded } from "./shapes.ts";
import { along, type Vec3, type Vec3Input } from "./vector.ts";

/** A point of a bounded shape that is furthest along `direction`, which may have any length but zero. */
export function support(shape: Bounded, direction: Vec3Input): Vec3 {
  checkShape("support", "shape", shape, BOUNDED_KINDS);
  const way = readDirection("support", "direction", direction);
  const core = coreOf(shape);
  return tuple(...along(core.support(way), way, core.radius));
}
