import type { ReactNode } from "react";
import type { BufferGeometry } from "three";
import type { EulerInput, TriangleMeshInput } from "../geometry/inputs.ts";
import type { Quaternion } from "../geometry/shapes.ts";
import type { Vec3 } from "../geometry/vector.ts";
import type { PoseProps, ShapeProps } from "./props.ts";
import { useShapeNode } from "./useShapeNode.tsx";

export interface TriangleMeshProps<F = { position: Vec3; quaternion: Quaternion }>
  extends ShapeProps<F>, PoseProps {
  /** Vectors in its own frame, or their numbers in turn. */
  vertices?: TriangleMeshInput["vertices"];
  /** The three vertices of each triangle. By default, each three in turn. */
  indices?: TriangleMeshInput["indices"];
  /** A three.js geometry, in place of `vertices` and `indices`. */
  geometry?: BufferGeometry;
}

/** A surface of triangles. It has no inside, even when it is closed. */
export function TriangleMesh(
  props: TriangleMeshProps<{ position: Vec3; rotation: Vec3 }> & { rotation: EulerInput },
): ReactNode;
export function TriangleMesh(props: TriangleMeshProps): ReactNode;
export function TriangleMesh<F>(props: TriangleMeshProps<F>): ReactNode {
  return <>{useShapeNode("triangleMesh", props)}</>;
}
