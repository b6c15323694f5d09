import type { Mark } from "../../explain/index.ts";
import type { Vec3 } from "../../vector.ts";
import { endless } from "../kit/marks.ts";
import { ORIGIN, unit } from "../kit/vectors.ts";

/** The line through the origin on which shadows fall. It goes first, so that other marks cover it. */
export const axisLine = (direction: Vec3): Mark[] =>
  unit(direction) ? [endless(ORIGIN, direction, "muted")] : [];
