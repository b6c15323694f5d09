import { unit, type Vec3 } from "./geometry/vector.ts";

export { clamp } from "./explain/routines/basics.ts";
export {
  add,
  along,
  cross,
  distance,
  dot,
  length,
  midpoint,
  negate,
  scale,
  sub,
  type Vec3,
} from "./geometry/vector.ts";

/** `v` at length 1. The zero vector has no direction, and stays as it is. */
export const normalize = (v: Vec3): Vec3 => unit(v) ?? [0, 0, 0];
