import type { TriangleMesh } from "../shapes.ts";
import { BoundsTree } from "../tree/BoundsTree.ts";
import { buildLinks } from "../tree/build.ts";
import { maxAbs } from "../vector.ts";

const MOST_PER_LEAF = 6;

/** The boxes around a mesh's triangles, in its own frame. Node 0 is the root. */
export class MeshTree extends BoundsTree {
  /** The triangles' indices, in the order in which the leaves hold them. */
  readonly triangles: Int32Array;
  /** The largest absolute coordinate of a triangle. */
  readonly extent: number;

  constructor({ vertices, indices }: TriangleMesh) {
    const triangles = countTo(indices.length / 3);
    super(buildLinks(triangles, centersOf(vertices, indices), MOST_PER_LEAF));
    this.triangles = triangles;
    fit(this, vertices, indices);
    const { min, max } = this.box(this.root);
    this.extent = Math.max(maxAbs(min), maxAbs(max));
  }

  trianglesIn(leaf: number): Int32Array {
    return this.triangles.subarray(this.first(leaf), this.end(leaf));
  }
}

function countTo(count: number): Int32Array {
  const numbers = new Int32Array(count);
  for (let i = 0; i < count; i++) numbers[i] = i;
  return numbers;
}

/** Three times the triangles' centres, which part them just as well. */
function centersOf(vertices: readonly number[], indices: readonly number[]): Float64Array {
  const centers = new Float64Array(indices.length);
  for (let at = 0; at < indices.length; at += 3) {
    const a = 3 * indices[at]!;
    const b = 3 * indices[at + 1]!;
    const c = 3 * indices[at + 2]!;
    for (let i = 0; i < 3; i++) centers[at + i] = vertices[a + i]! + vertices[b + i]! + vertices[c + i]!;
  }
  return centers;
}

/** From the last node back, so that a branch finds its children done. */
function fit(tree: MeshTree, vertices: readonly number[], indices: readonly number[]): void {
  for (let node = tree.links.length / 2 - 1; node >= 0; node--) {
    if (tree.isLeaf(node)) fitLeaf(tree, node, vertices, indices);
    else tree.enclose(node);
  }
}

// prettier-ignore
function fitLeaf(tree: MeshTree, leaf: number, vertices: readonly number[], indices: readonly number[]): void {
  const { sides, triangles } = tree;
  let x0 = Infinity, y0 = Infinity, z0 = Infinity, x1 = -Infinity, y1 = -Infinity, z1 = -Infinity;
  for (let i = tree.first(leaf); i < tree.end(leaf); i++) {
    for (let corner = 0; corner < 3; corner++) {
      const at = 3 * indices[3 * triangles[i]! + corner]!;
      const x = vertices[at]!, y = vertices[at + 1]!, z = vertices[at + 2]!;
      if (x < x0) x0 = x;
      if (x > x1) x1 = x;
      if (y < y0) y0 = y;
      if (y > y1) y1 = y;
      if (z < z0) z0 = z;
      if (z > z1) z1 = z;
    }
  }
  const at = 6 * leaf;
  sides[at] = x0; sides[at + 1] = y0; sides[at + 2] = z0;
  sides[at + 3] = x1; sides[at + 4] = y1; sides[at + 5] = z1;
}

const trees = new WeakMap<object, WeakMap<object, MeshTree>>();

/** Built at the first query, and shared by every mesh with the very same two lists. */
export function treeOf(mesh: TriangleMesh): MeshTree {
  const byIndices = trees.get(mesh.vertices) ?? new WeakMap<object, MeshTree>();
  let tree = byIndices.get(mesh.indices);
  if (!tree) trees.set(mesh.vertices, byIndices.set(mesh.indices, (tree = new MeshTree(mesh))));
  return tree;
}
