import type { Vec3 } from "../../vector.ts";
import type { ShapeSpec } from "../frame/index.ts";
import { COLORS } from "./colors.ts";

/** A place that the reader drags, such as where a move starts. */
export const spot = (label: string, position: Vec3): ShapeSpec => ({
  kind: "point",
  label,
  position,
  color: COLORS.ink,
  passive: true,
});
