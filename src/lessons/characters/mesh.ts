import { along, sub, type Vec3 } from "../../vector.ts";

/** The corners of the triangles of a parallelogram, cut into cells. `p` and `q` are next to its `corner`. */
export function sheet(
  corner: Vec3,
  p: Vec3,
  q: Vec3,
  [columns, rows]: readonly [number, number] = [1, 1],
): Vec3[] {
  const at = (i: number, j: number): Vec3 =>
    along(along(corner, sub(p, corner), i / columns), sub(q, corner), j / rows);
  return Array.from({ length: columns * rows }, (_, cell) => {
    const [i, j] = [cell % columns, Math.floor(cell / columns)];
    return [at(i, j), at(i, j + 1), at(i + 1, j), at(i + 1, j), at(i, j + 1), at(i + 1, j + 1)];
  }).flat();
}
