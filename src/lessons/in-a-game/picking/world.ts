import type { Triangle } from "../../../geometry/index.ts";
import { add, type Vec3 } from "../../../geometry/vector.ts";
import { meshOf } from "../mesh.ts";

/** A closed, convex mesh, wound anticlockwise as seen from outside. */
export interface Thing {
  readonly name: string;
  readonly color: string;
  readonly center: Vec3;
  readonly triangles: readonly Triangle[];
}

function thing(name: string, slot: number, center: Vec3, offsets: Vec3[], faces: Vec3[]): Thing {
  const corners = offsets.map((offset) => add(center, offset));
  return { name, color: `var(--tg-shape-${slot})`, center, triangles: meshOf(corners, faces) };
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
    [-0.75, 0.75].flatMap((x) => [-0.75, 0.75].flatMap((y) => [-0.75, 0.75].map((z): Vec3 => [x, y, z]))),
    [
      [0, 1, 3], [0, 3, 2], [4, 7, 5], [4, 6, 7], [0, 5, 1], [0, 4, 5],
      [2, 3, 7], [2, 7, 6], [0, 2, 6], [0, 6, 4], [1, 7, 3], [1, 5, 7],
    ],
  ),
  thing(
    "gem", 1, [-1.5, 1.7, -0.7],
    [[-0.5, 0, 0], [0, 0, 0.5], [0.5, 0, 0], [0, 0, -0.5], [0, 0.7, 0], [0, -0.7, 0]],
    [[0, 1, 4], [1, 2, 4], [2, 3, 4], [3, 0, 4], [1, 0, 5], [2, 1, 5], [3, 2, 5], [0, 3, 5]],
  ),
];

export const TRIANGLE_COUNT = WORLD.flatMap(({ triangles }) => triangles).length;
