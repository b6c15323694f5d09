// The same two polygons and the same two solids serve all three lessons, so that A − B becomes familiar.
import { explain } from "../../../explain/index.ts";
import type { Vec3 } from "../../../vector.ts";
import type { LessonDefinition, LessonState, Preset, ShapeSpec } from "../../frame/index.ts";

// prettier-ignore
const POINTS = {
  pentagon: [[-1.2, -0.6, 0], [0.2, -1.2, 0], [1.2, -0.2, 0], [0.7, 1, 0], [-0.7, 1.1, 0]],
  triangle: [[-0.9, -0.5, 0], [0.9, -0.8, 0], [0.1, 0.9, 0]],
  pyramid: [[-1, -0.8, 0.8], [1.1, -0.8, 0.7], [0.9, -0.7, -0.9], [-0.9, -0.9, -0.8], [0.1, 1.1, 0]],
  tetrahedron: [[-0.8, -0.5, 0.5], [0.8, -0.6, 0.4], [0, -0.4, -0.8], [-0.1, 0.8, 0.1]],
} satisfies Record<string, Vec3[]>;

const placed = (label: string, points: readonly Vec3[], position: Vec3): ShapeSpec => ({
  kind: "hull",
  label,
  points,
  position,
  rotation: [0, 0, 0],
});

/** A pentagon at the origin, and a triangle at (x, y). */
export const flatPair = (description: string, x: number, y: number): Preset => ({
  description,
  plane: "xy",
  shapes: { a: placed("A", POINTS.pentagon, [0, 0, 0]), b: placed("B", POINTS.triangle, [x, y, 0]) },
});

/** A pyramid at the origin, and a tetrahedron at `position`. */
export const solidPair = (description: string, position: Vec3): Preset => ({
  description,
  shapes: { a: placed("A", POINTS.pyramid, [0, 0, 0]), b: placed("B", POINTS.tetrahedron, position) },
});

export const KEEP_SIZE = "Keep both polygons about as large as they were.";

/** Shapes that are dragged down to a dot would solve a challenge from anywhere. */
export const hasShrunk = (scene: LessonState): boolean =>
  ["a", "b"]
    .map((id) => scene.shape(id, "hull").surface)
    .some(({ corners, radius }) => corners.length < 3 || radius < 0.5);

/** A flat figure would otherwise take two polygons by the normals of their edges. */
export const byGjk: LessonDefinition["method"] = (a, b, _, options) =>
  explain(a, b, { ...options, method: "gjk" });
