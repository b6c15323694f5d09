import type { ReactNode } from "react";
import type { Vec3, Vec3Input } from "../geometry/vector.ts";
import type { ShapeProps } from "./props.ts";
import { useShapeNode } from "./useShapeNode.tsx";

export interface SegmentProps extends ShapeProps<{ start: Vec3; end: Vec3 }> {
  /** One end. */
  start: Vec3Input;
  /** The other end. */
  end: Vec3Input;
}

/** The straight line between two points. */
export function Segment(props: SegmentProps): ReactNode {
  return <>{useShapeNode("segment", props)}</>;
}
