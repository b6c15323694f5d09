import { hull, type Hull, type TriangleMesh } from "../../../geometry/index.ts";
import type { Vec3 } from "../../../vector.ts";
import { fitted } from "../triangles.ts";

/** The corners of each triangle of the convex part round some points. */
function part(points: readonly Vec3[]): Vec3[] {
  const { corners, faces } = hull({ points }).surface;
  return faces.flatMap(({ loop }) =>
    loop.slice(2).flatMap((last, i) => [loop[0]!, loop[i + 1]!, last].map((corner) => corners[corner]!)),
  );
}

const ring = (x: number, y: number, radius: number): Vec3[] =>
  Array.from({ length: 8 }, (_, i) => [
    x,
    y + radius * Math.sin((i * Math.PI) / 4),
    radius * Math.cos((i * Math.PI) / 4),
  ]);

// prettier-ignore
const PARTS: Vec3[][] = [
  [...ring(-2.2, 0.15, 0.08), ...ring(-0.6, 0, 0.33), ...ring(1.5, 0, 0.33), [2.3, -0.05, 0]],
  ...[-1, 1].flatMap((side): Vec3[][] => [
    [[1, -0.1, 0], [-0.3, -0.1, 0], [0.5, 0.08, 0], [-0.4, 0, 2 * side], [-0.8, 0, 2 * side]],
    [[-1.5, 0.15, 0], [-2.1, 0.15, 0], [-1.8, 0.24, 0], [-2.05, 0.2, 0.85 * side], [-2.3, 0.2, 0.85 * side]],
  ]),
  [[-1.3, 0.2, 0], [-2.1, 0.2, -0.06], [-2.1, 0.2, 0.06], [-2, 1, 0], [-2.3, 1, 0]],
];

/** Its nose is along x. */
export const AEROPLANE: TriangleMesh = fitted(PARTS.flatMap(part).flat())!;

export const AEROPLANE_HULL: Hull = hull({ points: AEROPLANE.vertices });
