import { PlacedMesh } from "../mesh/PlacedMesh.ts";
import type { Bounded, TriangleMesh } from "../shapes.ts";
import { coreOf } from "./coreOf.ts";

/**
 * Writes a shape's world-aligned bounds into `sides`, from index `at`: the low x, y and z, then the high ones.
 * They are widened all round by `margin` times the shape's size. A mesh's are those of its own box, turned.
 */
export function writeBounds(
  shape: Bounded | TriangleMesh,
  sides: Float64Array,
  at: number,
  margin = 0,
): void {
  const core = coreOf(shape.kind === "triangleMesh" ? new PlacedMesh(shape).box() : shape);
  const skin = core.radius + margin * core.size;
  sides[at] = -core.reach(-1, 0, 0) - skin;
  sides[at + 1] = -core.reach(0, -1, 0) - skin;
  sides[at + 2] = -core.reach(0, 0, -1) - skin;
  sides[at + 3] = core.reach(1, 0, 0) + skin;
  sides[at + 4] = core.reach(0, 1, 0) + skin;
  sides[at + 5] = core.reach(0, 0, 1) + skin;
}
