export { clamp, normalize } from "./explain/routines/basics.ts";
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
