import { spanOf } from "../interval.ts";
import type { Shape, ConvexShape, Triangle, TriangleMesh } from "../shapes.ts";
import { searchPairs } from "../tree/search.ts";
import { add, dot, sub, unit, type Vec3 } from "../vector.ts";
import { PlacedMesh } from "./PlacedMesh.ts";
import { distanceProbe } from "./probes.ts";

/** Gets a convex part of each shape, and the triangle of a mesh among the two: `b`'s, if it is one. */
type Visit = (a: ConvexShape, b: ConvexShape, triangle: Triangle, index: number) => number;

/** The gap between two triangles on the axis through their centres. */
function gapOf(s: Triangle, t: Triangle): number {
  const axis = unit(sub(add(add(t.a, t.b), t.c), add(add(s.a, s.b), s.c)));
  return axis ? spanOf([t.a, t.b, t.c], axis).min - spanOf([s.a, s.b, s.c], axis).max : -Infinity;
}

/** Descends both trees together. Two boxes are measured on the axis through their centres, and on their own. */
function trianglePairs(a: PlacedMesh, b: PlacedMesh, limit: number, visit: Visit): void {
  const slack = a.slackWith(b.size);
  const axes = [...a.mesh.axes, ...b.mesh.axes];
  const bound = (nodeA: number, nodeB: number): number => {
    const offset = sub(b.center(nodeB), a.center(nodeA));
    const gapOn = (axis: Vec3): number =>
      Math.abs(dot(offset, axis)) - a.radius(nodeA, axis) - b.radius(nodeB, axis);
    let gap = gapOn(unit(offset) ?? axes[0]!);
    for (let i = 0; i < axes.length && gap - slack <= limit; i++) gap = Math.max(gap, gapOn(axes[i]!));
    return gap - slack;
  };
  searchPairs(a.tree, b.tree, bound, limit, (leafA, leafB) => {
    const others = Array.from(b.tree.trianglesIn(leafB), (index) => ({ index, t: b.triangle(index) }));
    for (const own of a.tree.trianglesIn(leafA)) {
      const s = a.triangle(own);
      for (const { index, t } of others)
        if (limit > -Infinity && gapOf(s, t) - slack <= limit) limit = visit(s, t, t, index);
    }
    return limit;
  });
}

function trianglesNear(
  mesh: TriangleMesh,
  shape: ConvexShape,
  limit: number,
  visit: (triangle: Triangle, index: number) => number,
): void {
  const placed = new PlacedMesh(mesh);
  placed.search(distanceProbe(placed, shape), limit, (index) => visit(placed.triangle(index), index));
}

/**
 * Visits the pairs of convex parts whose signed distance may be within the limit, which `visit` returns anew. The
 * parts of a mesh are its triangles. At least one of the shapes must be a mesh.
 */
export function partsNear(a: Shape, b: Shape, limit: number, visit: Visit): void {
  if (a.kind !== "triangleMesh")
    trianglesNear(b as TriangleMesh, a, limit, (t, index) => visit(a, t, t, index));
  else if (b.kind !== "triangleMesh") trianglesNear(a, b, limit, (t, index) => visit(t, b, t, index));
  else trianglePairs(new PlacedMesh(a), new PlacedMesh(b), limit, visit);
}
