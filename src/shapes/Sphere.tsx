import type { ReactNode } from "react";
import type { Vec3, Vec3Input } from "../geometry/vector.ts";
import type { ShapeProps } from "./props.ts";
import { useShapeNode } from "./useShapeNode.tsx";

export interface SphereProps extends ShapeProps<{ center: Vec3; radius: number }> {
  /** The origin by default. */
  center?: Vec3Input;
  /** Zero or more. */
  radius: number;
}

/** A solid ball. */
export function Sphere(props: SphereProps): ReactNode {
  return <>{useShapeNode("sphere", props)}</>;
}
