import { PLANE_NORMALS } from "../../figure/planes.ts";
import { flatten } from "../../geometry/flat.ts";
import type { Kind, ShapeOf } from "../../geometry/shapes.ts";
import type { LessonState } from "./types.ts";

/** A shape as its figure takes it: a flat one lays it in its plane, whatever the sliders say. A tilted OBB becomes a hull. */
export function seen<K extends Kind = Kind>(scene: LessonState, id: string, kind?: K): ShapeOf<K> {
  const [shape, { plane }] = [scene.shape(id, kind), scene.preset];
  return plane ? (flatten(shape, PLANE_NORMALS[plane]) as ShapeOf<K>) : shape;
}
