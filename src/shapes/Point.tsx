import type { ReactNode } from "react";
import type { Vec3, Vec3Input } from "../geometry/vector.ts";
import type { ShapeProps } from "./props.ts";
import { useShapeNode } from "./useShapeNode.tsx";

export interface PointProps extends ShapeProps<{ position: Vec3 }> {
  /** Where it is. */
  position: Vec3Input;
}

/** A single point. */
export function Point(props: PointProps): ReactNode {
  return <>{useShapeNode("point", props)}</>;
}
