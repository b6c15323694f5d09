import type { ReactNode } from "react";
import type { EulerInput, OBBInput } from "../geometry/inputs.ts";
import type { Quaternion } from "../geometry/shapes.ts";
import type { Vec3, Vec3Input } from "../geometry/vector.ts";
import type { ShapeProps } from "./props.ts";
import { useShapeNode } from "./useShapeNode.tsx";

export interface OBBProps<
  F = { center: Vec3; halfSize: Vec3; quaternion: Quaternion },
> extends ShapeProps<F> {
  /** The origin by default. */
  center?: Vec3Input;
  /** Half of each side, along the box's own axes. */
  halfSize: Vec3Input;
  /** Euler angles in XYZ order, in radians. It wins over `quaternion`. */
  rotation?: EulerInput;
  /** Its turn as `[x, y, z, w]`. None by default. */
  quaternion?: OBBInput["quaternion"];
}

/** A solid box that can be turned. */
export function OBB(
  props: OBBProps<{ center: Vec3; halfSize: Vec3; rotation: Vec3 }> & { rotation: EulerInput },
): ReactNode;
export function OBB(props: OBBProps): ReactNode;
export function OBB<F>(props: OBBProps<F>): ReactNode {
  return <>{useShapeNode("obb", props)}</>;
}
