import type { ConvexShape, OBB, Triangle, TriangleMesh } from "../../geometry/shapes.ts";
import { distance, type Vec3 } from "../../geometry/vector.ts";
import type { Draft } from "../context.ts";
import { boxOf, childrenOf, isLeaf, rootOf, triangleOf, type TreeNode } from "./tree.ts";

export type DescentSteps = {
  /** `held` is the number of triangle tests that a miss saves. */
  box(level: number, met: boolean, held: number, boxes: readonly OBB[]): null;
  split(): null;
  triangle(triangles: readonly Triangle[]): null;
  verdict(): Draft[];
};

/** Opens only the boxes that the shape meets, those nearer to `from` first. */
export function descend<S extends ConvexShape>(
  shape: S,
  from: Vec3,
  mesh: TriangleMesh,
  meetsBox: (shape: S, box: OBB) => boolean,
  meetsTriangle: (shape: S, triangle: Triangle) => boolean,
  steps?: DescentSteps,
): boolean {
  const away = (node: TreeNode): number => distance(from, boxOf(mesh, node).center);

  function search(node: TreeNode, level: number): boolean {
    const box = boxOf(mesh, node);
    const met = meetsBox(shape, box);
    steps?.box(level, met, node.triangles.length, [box]);
    if (!met) return false;

    if (isLeaf(node)) return node.triangles.some(test);
    const halves = [...childrenOf(mesh, node)];
    halves.sort((p, q) => away(p) - away(q));
    steps?.split();
    return halves.some((half) => search(half, level + 1));
  }

  function test(t: number): boolean {
    const triangle = triangleOf(mesh, t);
    steps?.triangle([triangle]);
    return meetsTriangle(shape, triangle);
  }

  // The first triangle that it meets ends the search.
  const hit = search(rootOf(mesh), 0);
  steps?.verdict();
  return hit;
}
