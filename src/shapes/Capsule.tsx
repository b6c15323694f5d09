import type { ReactNode } from "react";
import type { Vec3, Vec3Input } from "../geometry/vector.ts";
import type { ShapeProps } from "./props.ts";
import { useShapeNode } from "./useShapeNode.tsx";

export interface CapsuleProps extends ShapeProps<{ start: Vec3; end: Vec3; radius: number }> {
  /** The centre of one cap. */
  start: Vec3Input;
  /** The centre of the other cap. */
  end: Vec3Input;
  /** Zero or more. */
  radius: number;
}

/** All points within a radius of a segment. */
export function Capsule(props: CapsuleProps): ReactNode {
  return <>{useShapeNode("capsule", props)}</>;
}
