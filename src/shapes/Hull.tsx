import type { ReactNode } from "react";
import type { EulerInput, HullInput } from "../geometry/inputs.ts";
import type { Quaternion } from "../geometry/shapes.ts";
import type { Vec3 } from "../geometry/vector.ts";
import type { PoseProps, ShapeProps } from "./props.ts";
import { useShapeNode } from "./useShapeNode.tsx";

export interface HullProps<F = { points: readonly Vec3[]; position: Vec3; quaternion: Quaternion }>
  extends ShapeProps<F>, PoseProps {
  /** One or more vectors in its own frame, or their numbers in turn. Up to 24 can each be dragged. */
  points: HullInput["points"];
}

/** The solid convex hull of some points. */
export function Hull(
  props: HullProps<{ points: readonly Vec3[]; position: Vec3; rotation: Vec3 }> & { rotation: EulerInput },
): ReactNode;
export function Hull(props: HullProps): ReactNode;
export function Hull<F>(props: HullProps<F>): ReactNode {
  return <>{useShapeNode("hull", props)}</>;
}
