import type { ReactNode } from "react";
import type { Vec3, Vec3Input } from "../geometry/vector.ts";
import type { ShapeProps } from "./props.ts";
import { useShapeNode } from "./useShapeNode.tsx";

export interface TriangleProps extends ShapeProps<{ a: Vec3; b: Vec3; c: Vec3 }> {
  /** The first corner. */
  a: Vec3Input;
  /** The second corner. */
  b: Vec3Input;
  /** The third corner. */
  c: Vec3Input;
}

/** A filled triangle. It has two sides and no thickness. */
export function Triangle(props: TriangleProps): ReactNode {
  return <>{useShapeNode("triangle", props)}</>;
}
