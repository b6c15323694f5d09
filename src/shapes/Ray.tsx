import type { ReactNode } from "react";
import type { Vec3, Vec3Input } from "../geometry/vector.ts";
import type { ShapeProps } from "./props.ts";
import { useShapeNode } from "./useShapeNode.tsx";

export interface RayProps extends ShapeProps<{ origin: Vec3; direction: Vec3 }> {
  /** Where it starts. */
  origin: Vec3Input;
  /** Where it points. Any length but zero. */
  direction: Vec3Input;
}

/** A half-line: it starts at a point and never ends. */
export function Ray(props: RayProps): ReactNode {
  return <>{useShapeNode("ray", props)}</>;
}
