import { axesOf } from "../geometry/box.ts";
import { radiusOf, verticesOf } from "../geometry/core/coreOf.ts";
import type { Shape } from "../geometry/shapes.ts";
import { distance, midpoint, sub, type Vec3 } from "../geometry/vector.ts";
import { facing, spanning, type Placement } from "./placements.ts";

/** A box in its own frame, grown by a radius. */
export interface RoundedBox {
  readonly frame: Placement;
  readonly halfSize: Vec3;
  readonly radius: number;
}

/** `null` for a shape that is no such solid. */
export function asRoundedBox(shape: Shape): RoundedBox | null {
  if (shape.kind === "aabb" || shape.kind === "obb") {
    return { frame: spanning(shape.center, ...axesOf(shape)), halfSize: shape.halfSize, radius: 0 };
  }
  const radius = radiusOf(shape);
  const [start, end = start] = radius > 0 ? verticesOf(shape) : [];
  if (!start || !end) return null;
  return {
    frame: facing(midpoint(start, end), sub(end, start), 1),
    halfSize: [0, 0, distance(start, end) / 2],
    radius,
  };
}
