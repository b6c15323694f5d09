import { endless } from "../../explain/draw.ts";
import type { Mark } from "../../explain/index.ts";
import { ORIGIN, unit } from "../../geometry/vector.ts";
import type { Vec3 } from "../../vector.ts";

/** The line through the origin on which shadows fall. It goes first, so that other marks cover it. */
export const axisLine = (direction: Vec3): Mark[] =>
  unit(direction) ? [endless(ORIGIN, direction, "muted", "thin")] : [];
