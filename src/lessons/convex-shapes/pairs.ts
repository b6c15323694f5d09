// The same two polygons and the same two solids serve all three lessons, so that A − B becomes familiar.
import { explain } from "../../explain/index.ts";
import { contact, hull, type Hull } from "../../geometry/index.ts";
import { reject } from "../../geometry/vector.ts";
import { sub, type Vec3 } from "../../vector.ts";
import type { LessonDefinition, LessonState, Preset, ShapeSpec } from "../frame/index.ts";
import { placed as inWorld } from "../kit/corners.ts";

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
export function solidPair(description: string, position: Vec3): Preset {
  const { normal } = contact(
    hull({ points: POINTS.pyramid }),
    hull({ points: POINTS.tetrahedron, position }),
  );
  return {
    description,
    shapes: { a: placed("A", POINTS.pyramid, [0, 0, 0]), b: placed("B", POINTS.tetrahedron, position) },
    // Square to the gap or the way out, and without perspective, which would close it.
    view: reject([0.15, 0.25, 1], normal),
    projection: "orthographic",
  };
}

export const KEEP_SIZE = "Keep both polygons about as large as they were.";

/** Shapes that are dragged down to a dot would solve a challenge from anywhere. */
export const hasShrunk = (scene: LessonState): boolean =>
  ["a", "b"]
    .map((id) => scene.shape(id, "hull").surface)
    .some(({ corners, radius }) => corners.length < 3 || radius < 0.5);

/** A flat figure would otherwise take two polygons by the normals of their edges. */
export const byGjk: LessonDefinition["method"] = (a, b, _, options) =>
  explain(a, b, { ...options, method: "gjk" });

export const cornersOf = (shape: Hull): Vec3[] => inWorld(shape, shape.surface.corners);

export const differenceOf = (a: Hull, b: Hull): Hull =>
  hull({ points: cornersOf(a).flatMap((p) => cornersOf(b).map((q) => sub(p, q))) });
