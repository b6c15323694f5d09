// The geometry's own tree is packed into typed arrays for speed. This one is small enough to read in a listing.
import { TOLERANCE } from "../../geometry/precision.ts";
import type { OBB, Triangle, TriangleMesh } from "../../geometry/shapes.ts";
import { along, maxAbs, midpoint, sub, type Vec3 } from "../../geometry/vector.ts";
import { toWorld } from "./frames.ts";

/** Some triangles by index, and the box round them in the mesh's own frame. */
export interface TreeNode {
  readonly triangles: readonly number[];
  readonly min: Vec3;
  readonly max: Vec3;
  children?: readonly [TreeNode, TreeNode];
}

/** Trees are kept, since a mesh that moves keeps its two lists. */
const TREES = new WeakMap<object, WeakMap<object, TreeNode>>();

export function rootOf(mesh: TriangleMesh): TreeNode {
  const { vertices, indices } = mesh;
  const roots = TREES.get(vertices) ?? new WeakMap();
  TREES.set(vertices, roots);
  if (!roots.has(indices)) {
    const all = Array(indices.length / 3).keys();
    roots.set(indices, nodeOf(mesh, [...all]));
  }
  return roots.get(indices) as TreeNode;
}

export const isLeaf = (node: TreeNode): boolean => node.triangles.length <= 4;

/** One coordinate of one corner of triangle t, in the mesh's own frame. */
const coordinate = (mesh: TriangleMesh, t: number, corner: number, i: number): number =>
  mesh.vertices[3 * mesh.indices[3 * t + corner]! + i]!;

function nodeOf(mesh: TriangleMesh, triangles: readonly number[]): TreeNode {
  const min: [number, number, number] = [Infinity, Infinity, Infinity];
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  for (const t of triangles)
    for (let corner = 0; corner < 3; corner++)
      for (let i = 0; i < 3; i++) {
        const x = coordinate(mesh, t, corner, i);
        min[i] = Math.min(min[i]!, x);
        max[i] = Math.max(max[i]!, x);
      }
  return { triangles, min, max };
}

/** Splits a node across its longest side, the first time that it is opened. */
export function childrenOf(mesh: TriangleMesh, node: TreeNode): readonly [TreeNode, TreeNode] {
  if (node.children) return node.children;
  const size = sub(node.max, node.min);
  const i = size.indexOf(Math.max(...size));
  // Three times the centre sorts just as well.
  const center = (t: number): number =>
    coordinate(mesh, t, 0, i) + coordinate(mesh, t, 1, i) + coordinate(mesh, t, 2, i);
  const sorted = node.triangles
    .map((t) => ({ t, place: center(t) }))
    .sort((p, q) => p.place - q.place)
    .map(({ t }) => t);
  const half = sorted.length >> 1;
  node.children = [nodeOf(mesh, sorted.slice(0, half)), nodeOf(mesh, sorted.slice(half))];
  return node.children;
}

export function triangleOf(mesh: TriangleMesh, t: number): Triangle {
  const at = (corner: number): Vec3 => {
    const part = (i: number): number => coordinate(mesh, t, corner, i);
    return toWorld(mesh.position, mesh.axes, [part(0), part(1), part(2)]);
  };
  return { kind: "triangle", a: at(0), b: at(1), c: at(2) };
}

/** A node's box in the world. It is a hair too large, so that rounding never hides a triangle. */
export function boxOf(mesh: TriangleMesh, { min, max }: TreeNode): OBB {
  const size = Math.max(...[min, max, mesh.position].map(maxAbs));
  const margin = 8 * TOLERANCE * size;
  const { axes, quaternion } = mesh;
  return {
    kind: "obb",
    center: toWorld(mesh.position, axes, midpoint(min, max)),
    halfSize: along([margin, margin, margin], sub(max, min), 0.5),
    axes,
    quaternion,
  };
}
