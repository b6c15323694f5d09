import type { Matrix4 } from "three";
import type { Shape } from "../geometry/shapes.ts";
import { axesOf } from "../geometry/box.ts";
import { WORLD_AXES } from "../geometry/rotation.ts";
import { distance, midpoint, sub, type Vec3 } from "../geometry/vector.ts";
import { facing, spanning } from "./placements.ts";

/** A box in its own frame, grown by a radius. */
export interface RoundedBox {
  readonly frame: Matrix4;
  readonly halfSize: Vec3;
  readonly radius: number;
}

/** `null` for a shape with no inside. */
export function asRoundedBox(shape: Shape): RoundedBox | null {
  switch (shape.kind) {
    case "sphere":
      return { frame: spanning(shape.center, ...WORLD_AXES), halfSize: [0, 0, 0], radius: shape.radius };
    case "capsule": {
      const { start, end, radius } = shape;
      return {
        frame: facing(midpoint(start, end), sub(end, start), 1),
        halfSize: [0, 0, distance(start, end) / 2],
        radius,
      };
    }
    case "aabb":
    case "obb":
      return { frame: spanning(shape.center, ...axesOf(shape)), halfSize: shape.halfSize, radius: 0 };
    case "point":
    case "segment":
    case "ray":
    case "plane":
    case "triangle":
      return null;
  }
}
