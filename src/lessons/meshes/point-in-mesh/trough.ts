import { triangleMesh } from "../../../geometry/index.ts";
import type { Vec3 } from "../../../vector.ts";

// A letter U, anticlockwise, and the triangles that fill it.
// prettier-ignore
const OUTLINE = [[-2.5, -1.5], [2.5, -1.5], [2.5, 1.5], [1, 1.5], [1, -0.5], [-1, -0.5], [-1, 1.5], [-2.5, 1.5]] as const;
// prettier-ignore
const FILL = [[0, 1, 4], [1, 2, 4], [2, 3, 4], [0, 4, 5], [0, 5, 7], [5, 6, 7]] as const;
const N = OUTLINE.length;

const vertices = [0.8, -0.8].flatMap((z) => OUTLINE.map(([x, y]): Vec3 => [x, y, z]));
const ends = FILL.flatMap(([a, b, c]) => [a, b, c, N + a, N + c, N + b]);
const wall = (i: number): number[] => [i, N + i, N + ((i + 1) % N), i, N + ((i + 1) % N), (i + 1) % N];
const walls = [...OUTLINE.keys()];

/** The wall on the right, which `HOLED` lacks. */
const MISSING = 1;
export const HOLE = [MISSING, MISSING + 1, N + MISSING + 1, N + MISSING].map((i) => vertices[i]!);

export const CLOSED = triangleMesh({ vertices, indices: [...ends, ...walls.flatMap(wall)] });
export const HOLED = triangleMesh({
  vertices,
  indices: [...ends, ...walls.filter((i) => i !== MISSING).flatMap(wall)],
});
