import type { Triangle } from "../shapes.ts";
import { searchPairs } from "../tree/search.ts";
import { windingNormal } from "../triangle.ts";
import { dot, heightAbove, mean, sub, unit, type Vec3 } from "../vector.ts";
import type { Spend } from "./budget.ts";
import type { PlacedMesh } from "./PlacedMesh.ts";

const { abs, max, min } = Math;

/** A triangle in the world, with what its quick tests need. */
interface Ready {
  readonly triangle: Triangle;
  readonly index: number;
  readonly center: Vec3;
  readonly normal: Vec3 | null;
}

/** A leaf may meet hundreds of the other tree's, so its triangles are placed once. */
function leavesOf(placed: PlacedMesh): (leaf: number) => Ready[] {
  const known = new Map<number, Ready[]>();
  const ready = (index: number): Ready => {
    const triangle = placed.triangle(index);
    return {
      triangle,
      index,
      center: mean([triangle.a, triangle.b, triangle.c]),
      normal: windingNormal(triangle),
    };
  };
  return (leaf) => {
    if (!known.has(leaf)) known.set(leaf, Array.from(placed.tree.trianglesIn(leaf), ready));
    return known.get(leaf)!;
  };
}

/** How far a triangle stays on one side of another's plane. */
// prettier-ignore
function gapToPlane({ triangle: { a, b, c } }: Ready, { triangle, normal }: Ready): number {
  if (!normal) return -Infinity;
  const p = heightAbove(a, triangle.a, normal), q = heightAbove(b, triangle.a, normal), r = heightAbove(c, triangle.a, normal);
  return max(min(p, q, r), -max(p, q, r));
}

/** The gap between two triangles on the axis through their centres. */
function gapOnCenters({ triangle: s, center }: Ready, { triangle: t, center: other }: Ready): number {
  const axis = unit(sub(other, center));
  if (!axis) return -Infinity;
  return (
    min(dot(t.a, axis), dot(t.b, axis), dot(t.c, axis)) - max(dot(s.a, axis), dot(s.b, axis), dot(s.c, axis))
  );
}

/** The gap between two nodes' boxes, on their own axes and on the one through their centres. It works in `a`'s frame. */
// prettier-ignore
function boxGap(a: PlacedMesh, b: PlacedMesh): (nodeA: number, nodeB: number) => number {
  const [u, v, w] = b.mesh.axes.map((axis) => a.directionIn(axis)) as [Vec3, Vec3, Vec3];
  const origin = a.pointIn(b.mesh.position), s = a.tree.sides, t = b.tree.sides;
  return (nodeA, nodeB) => {
    const i = 6 * nodeA, j = 6 * nodeB;
    const ax = (s[i + 3]! - s[i]!) / 2, ay = (s[i + 4]! - s[i + 1]!) / 2, az = (s[i + 5]! - s[i + 2]!) / 2;
    const bx = (t[j + 3]! - t[j]!) / 2, by = (t[j + 4]! - t[j + 1]!) / 2, bz = (t[j + 5]! - t[j + 2]!) / 2;
    const cx = t[j]! + bx, cy = t[j + 1]! + by, cz = t[j + 2]! + bz;
    const dx = origin[0] + cx * u[0] + cy * v[0] + cz * w[0] - (s[i]! + ax);
    const dy = origin[1] + cx * u[1] + cy * v[1] + cz * w[1] - (s[i + 1]! + ay);
    const dz = origin[2] + cx * u[2] + cy * v[2] + cz * w[2] - (s[i + 2]! + az);
    const on = (x: number, y: number, z: number): number =>
      abs(dx * x + dy * y + dz * z) - (ax * abs(x) + ay * abs(y) + az * abs(z)) -
      (bx * abs(x * u[0] + y * u[1] + z * u[2]) + by * abs(x * v[0] + y * v[1] + z * v[2]) + bz * abs(x * w[0] + y * w[1] + z * w[2]));
    const apart = Math.sqrt(dx * dx + dy * dy + dz * dz);
    const own = max(on(1, 0, 0), on(0, 1, 0), on(0, 0, 1), on(u[0], u[1], u[2]), on(v[0], v[1], v[2]), on(w[0], w[1], w[2]));
    return apart > 0 ? max(own, on(dx, dy, dz) / apart) : own;
  };
}

/** Descends both trees together, and visits the pairs of triangles that may be within the limit, which `visit` returns. */
export function trianglePairs(
  a: PlacedMesh,
  b: PlacedMesh,
  limit: number,
  visit: (s: Triangle, t: Triangle, indexInB: number) => number,
  spend: Spend,
): void {
  const slack = a.slackWith(b.size);
  const gap = boxGap(a, b);
  const [inA, inB] = [leavesOf(a), leavesOf(b)];
  const bound = (nodeA: number, nodeB: number): number => (spend(1), gap(nodeA, nodeB) - slack);
  searchPairs(a.tree, b.tree, bound, limit, (leafA, leafB) => {
    const [these, those] = [inA(leafA), inB(leafB)];
    spend(these.length * those.length);
    for (const s of these) {
      for (const t of those) {
        const within = limit + slack;
        if (gapToPlane(s, t) > within || gapToPlane(t, s) > within || gapOnCenters(s, t) > within) continue;
        if (limit > -Infinity) limit = visit(s.triangle, t.triangle, t.index);
      }
    }
    return limit;
  });
}
