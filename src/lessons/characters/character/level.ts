import { triangleMesh } from "../../../geometry/index.ts";
import { sheet } from "../mesh.ts";

export const LEDGE = 1.2;

/** A floor, with a gentle ramp and a steep bank up to a ledge, and walls behind it and on its right. */
export const CORNERS = [
  ...sheet([-4, 0, -3], [-1, 0, -3], [-4, 0, 1], [2, 3]),
  ...sheet([-1, 0, -1.5], [1.2, 0, -1.5], [-1, 0, 1], [1, 2]),
  ...sheet([-1, 0, -3], [2, LEDGE, -3], [-1, 0, -1.5], [2, 1]),
  ...([
    [-1, 0, -1.5],
    [1.2, 0, -1.5],
    [2, LEDGE, -1.5],
  ] as const),
  ...sheet([1.2, 0, -1.5], [2, LEDGE, -1.5], [1.2, 0, 1], [1, 2]),
  ...sheet([2, LEDGE, -3], [4, LEDGE, -3], [2, LEDGE, 1], [1, 3]),
  ...sheet([-4, 2.2, -3], [4, 2.2, -3], [-4, 0, -3], [2, 1]),
  ...sheet([4, 2.2, -3], [4, 2.2, 1], [4, LEDGE, -3], [2, 1]),
];

export const LEVEL = triangleMesh({ vertices: CORNERS });
