import {
  boxOf,
  childrenOf,
  isLeaf,
  rootOf,
  triangleOf,
  type TreeNode,
} from "../../../explain/routines/tree.ts";
import { raycast, type OBB, type Ray, type RayHit, type TriangleMesh } from "../../../geometry/index.ts";

/** The nodes of one level, with any leaf that came sooner. */
export function nodesAt(mesh: TriangleMesh, level: number): TreeNode[] {
  if (level <= 0) return [rootOf(mesh)];
  return nodesAt(mesh, level - 1).flatMap((node) => (isLeaf(node) ? node : childrenOf(mesh, node)));
}

export interface BoxTest {
  readonly box: OBB;
  readonly level: number;
  readonly opened: boolean;
}

export interface Descent {
  readonly nearest: RayHit | null;
  readonly boxes: readonly BoxTest[];
  readonly tested: readonly number[];
}

/** The nearest hit, with the boxes and triangles that were tested on the way. */
export function descend(ray: Ray, mesh: TriangleMesh): Descent {
  let nearest: RayHit | null = null;
  const boxes: BoxTest[] = [];
  const tested: number[] = [];

  function visit(nodes: readonly TreeNode[], level: number): void {
    const entries = nodes.map((node) => {
      const box = boxOf(mesh, node);
      return { node, box, enter: raycast(ray, box)?.distance ?? Infinity };
    });
    for (const { node, box, enter } of entries.sort((p, q) => p.enter - q.enter)) {
      // Skip a box that the ray misses, or enters only beyond the best hit so far.
      const opened = enter < (nearest?.distance ?? Infinity);
      boxes.push({ box, level, opened });
      if (!opened) continue;
      if (isLeaf(node)) node.triangles.forEach(test);
      else visit(childrenOf(mesh, node), level + 1);
    }
  }

  function test(triangle: number): void {
    tested.push(triangle);
    const hit = raycast(ray, triangleOf(mesh, triangle));
    if (hit && hit.distance < (nearest?.distance ?? Infinity)) nearest = { ...hit, triangle };
  }

  visit([rootOf(mesh)], 0);
  return { nearest, boxes, tested };
}
