import { triangleOf } from "../../../src/explain/routines/tree.ts";
import {
  aabb,
  ray,
  raycast,
  type AABB,
  type Segment,
  type Triangle,
  type TriangleMesh,
} from "../../../src/geometry/index.ts";
import {
  distance,
  midpoint,
  sub,
  type Vec3,
} from "../../../src/geometry/vector.ts";
import { triangleCount } from "../../../src/lessons/meshes/triangles.ts";

/** How far along the shot's ray it is, or Infinity. */
export function hitDistance(
  { start, end }: Segment,
  shape: Triangle | AABB,
): number {
  const direction: Vec3 =
    distance(start, end) > 0 ? sub(end, start) : [1, 0, 0];
  const hit = raycast(
    ray({ origin: start, direction }),
    shape,
  );
  return hit?.distance ?? Infinity;
}

function boxOf({ a, b, c }: Triangle): AABB {
  const ends = (pick: typeof Math.min): Vec3 => [
    pick(a[0], b[0], c[0]),
    pick(a[1], b[1], c[1]),
    pick(a[2], b[2], c[2]),
  ];
  const center = midpoint(ends(Math.min), ends(Math.max));
  return aabb({
    center,
    halfSize: sub(ends(Math.max), center),
  });
}

/** Leaves of one triangle, in the order entered. */
export function leavesAlong(
  shot: Segment,
  mesh: TriangleMesh,
): { triangle: Triangle; box: AABB; enter: number }[] {
  return [...Array(triangleCount(mesh)).keys()]
    .map((i) => {
      const triangle = triangleOf(mesh, i);
      const box = boxOf(triangle);
      return {
        triangle,
        box,
        enter: hitDistance(shot, box),
      };
    })
    .filter(({ enter }) => enter < Infinity)
    .sort((p, q) => p.enter - q.enter);
}
