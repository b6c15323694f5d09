import { triangle, type Triangle } from "../../geometry/index.ts";
import type { Vec3 } from "../../vector.ts";

/** An indexed mesh's triangles. Neighbours share the very same corners, so there are no cracks. */
export const meshOf = (corners: readonly Vec3[], faces: readonly Vec3[]): Triangle[] =>
  faces.map(([a, b, c]) => triangle({ a: corners[a]!, b: corners[b]!, c: corners[c]! }));

export const CUBE_CORNERS = [-1, 1].flatMap((x) =>
  [-1, 1].flatMap((y) => [-1, 1].map((z): Vec3 => [x, y, z])),
);

/** Wound anticlockwise as seen from outside. */
// prettier-ignore
export const CUBE_FACES: readonly Vec3[] = [
  [0, 1, 3], [0, 3, 2], [4, 7, 5], [4, 6, 7], [0, 5, 1], [0, 4, 5],
  [2, 3, 7], [2, 7, 6], [0, 2, 6], [0, 6, 4], [1, 7, 3], [1, 5, 7],
];
