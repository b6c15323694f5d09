import type { Triangle } from "../../../geometry/index.ts";
import { add, scale, type Vec3 } from "../../../vector.ts";
import { CUBE_CORNERS, CUBE_FACES, meshOf } from "../mesh.ts";

/** A closed, convex mesh, wound anticlockwise as seen from outside. */
export interface Thing {
  readonly name: string;
  readonly color: string;
  readonly center: Vec3;
  readonly triangles: readonly Triangle[];
}

function thing(name: string, slot: number, center: Vec3, offsets: Vec3[], faces: readonly Vec3[]): Thing {
  const corners = offsets.map((offset) => add(center, offset));
  return { name, color: `var(--tangency-shape-${slot})`, center, triangles: meshOf(corners, faces) };
}

// prettier-ignore
export const WORLD: readonly Thing[] = [
  thing(
    "tent", 3, [2.8, 0.5, 1.6],
    [[-0.9, -0.5, -0.9], [-0.9, -0.5, 0.9], [0.9, -0.5, 0.9], [0.9, -0.5, -0.9], [0, 1.6, 0]],
    [[0, 1, 4], [1, 2, 4], [2, 3, 4], [3, 0, 4], [0, 2, 1], [0, 3, 2]],
  ),
  thing(
    "crate", 2, [0.75, 0.75, 0],
    CUBE_CORNERS.map((corner) => scale(corner, 0.75)),
    CUBE_FACES,
  ),
  thing(
    "gem", 1, [-1.5, 1.7, -0.7],
    [[-0.5, 0, 0], [0, 0, 0.5], [0.5, 0, 0], [0, 0, -0.5], [0, 0.7, 0], [0, -0.7, 0]],
    [[0, 1, 4], [1, 2, 4], [2, 3, 4], [3, 0, 4], [1, 0, 5], [2, 1, 5], [3, 2, 5], [0, 3, 5]],
  ),
];

export const TRIANGLE_COUNT = WORLD.flatMap(({ triangles }) => triangles).length;
