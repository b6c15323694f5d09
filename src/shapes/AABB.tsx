import type { ReactNode } from "react";
import type { Vec3, Vec3Input } from "../geometry/vector.ts";
import type { ShapeProps } from "./props.ts";
import { useShapeNode } from "./useShapeNode.tsx";

export interface AABBProps<F = { center: Vec3; halfSize: Vec3 }> extends ShapeProps<F> {
  /** The origin by default. */
  center?: Vec3Input;
  /** Half of each side. */
  halfSize?: Vec3Input;
  /** The lowest corner. With `max`, it takes the place of `center` and `halfSize`. */
  min?: Vec3Input;
  /** The highest corner. */
  max?: Vec3Input;
}

/** A solid box along the world's axes. Under a turned parent it is the box that encloses the turned one. */
export function AABB(props: AABBProps<{ min: Vec3; max: Vec3 }> & { min: Vec3Input }): ReactNode;
export function AABB(props: AABBProps): ReactNode;
export function AABB<F>(props: AABBProps<F>): ReactNode {
  return <>{useShapeNode("aabb", props)}</>;
}
