import type { ReactNode } from "react";
import type { Vec3, Vec3Input } from "../geometry/vector.ts";
import type { ShapeProps } from "./props.ts";
import { useShapeNode } from "./useShapeNode.tsx";

export interface PlaneProps extends ShapeProps<{ normal: Vec3; distance: number }> {
  /** At right angles to the plane. Any length but zero. */
  normal: Vec3Input;
  /** From the origin, along the unit normal. three.js's `constant` has the opposite sign. */
  distance: number;
}

/** The points p with n̂ · p = distance. It has two sides and no thickness. */
export function Plane(props: PlaneProps): ReactNode {
  return <>{useShapeNode("plane", props)}</>;
}
