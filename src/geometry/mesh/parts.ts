import type { ConvexShape, Shape, Triangle, TriangleMesh } from "../shapes.ts";
import { FREELY, type Spend } from "./budget.ts";
import { PlacedMesh, type Probe } from "./PlacedMesh.ts";
import { distanceProbe } from "./probes.ts";
import { trianglePairs } from "./trianglePairs.ts";

/** Gets a convex part of each shape, and the triangle of a mesh among the two: `b`'s, if it is one. */
export type Visit = (a: ConvexShape, b: ConvexShape, triangle: Triangle, index: number) => number;

function trianglesNear(
  mesh: TriangleMesh,
  shape: ConvexShape,
  limit: number,
  visit: (triangle: Triangle, index: number) => number,
  spend: Spend,
): void {
  const placed = new PlacedMesh(mesh);
  const probe = distanceProbe(placed, shape);
  const counted: Probe = { ...probe, node: (node, most) => (spend(3), probe.node(node, most)) };
  placed.search(spend === FREELY ? probe : counted, limit, (index) => visit(placed.triangle(index), index));
}

/**
 * Visits the pairs of convex parts whose signed distance may be within the limit, which `visit` returns anew. The
 * parts of a mesh are its triangles. At least one of the shapes must be a mesh.
 */
export function partsNear(a: Shape, b: Shape, limit: number, visit: Visit, spend = FREELY): void {
  if (a.kind !== "triangleMesh")
    trianglesNear(b as TriangleMesh, a, limit, (t, index) => visit(a, t, t, index), spend);
  else if (b.kind !== "triangleMesh") trianglesNear(a, b, limit, (t, index) => visit(t, b, t, index), spend);
  else
    trianglePairs(new PlacedMesh(a), new PlacedMesh(b), limit, (s, t, index) => visit(s, t, t, index), spend);
}
