import {
  aabb,
  raycast,
  type AABB,
  type Ray,
  type RayHit,
  type TriangleMesh,
} from "../../../geometry/index.ts";
import { add, midpoint, sub } from "../../../vector.ts";
import { triangleAt, triangleCount } from "../triangles.ts";

// The models are not placed, and have no shared vertices: triangle t is the nine numbers from 9t.

export interface Node {
  readonly triangles: readonly number[];
  readonly box: AABB;
  halves?: readonly Node[];
}

function nodeOf({ vertices }: TriangleMesh, triangles: readonly number[]): Node {
  const min: [number, number, number] = [Infinity, Infinity, Infinity];
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  for (const t of triangles)
    for (let k = 0; k < 9; k++) {
      min[k % 3] = Math.min(min[k % 3]!, vertices[9 * t + k]!);
      max[k % 3] = Math.max(max[k % 3]!, vertices[9 * t + k]!);
    }
  const center = midpoint(min, max);
  // A hair too large, so that rounding never hides a triangle.
  return { triangles, box: aabb({ center, halfSize: add(sub(max, center), [1e-9, 1e-9, 1e-9]) }) };
}

/** Sorts a node's triangles along its longest side, and halves the list. A leaf has no halves. */
export function split(mesh: TriangleMesh, { triangles, box }: Node): Node[] {
  if (triangles.length <= 4) return [];
  const axis = box.halfSize.indexOf(Math.max(...box.halfSize));
  const sorted = triangles
    .map((t) => ({ t, place: centerAlong(mesh, t, axis) }))
    .sort((p, q) => p.place - q.place)
    .map(({ t }) => t);
  const half = Math.floor(sorted.length / 2);
  return [nodeOf(mesh, sorted.slice(0, half)), nodeOf(mesh, sorted.slice(half))];
}

const centerAlong = ({ vertices }: TriangleMesh, t: number, axis: number): number =>
  (vertices[9 * t + axis]! + vertices[9 * t + 3 + axis]! + vertices[9 * t + 6 + axis]!) / 3;

/** A node is split when it is first opened, so that a reader's large model shows at once. */
const halvesOf = (mesh: TriangleMesh, node: Node): readonly Node[] => (node.halves ??= split(mesh, node));

const roots = new WeakMap<TriangleMesh, Node>();

export function rootOf(mesh: TriangleMesh): Node {
  if (!roots.has(mesh)) roots.set(mesh, nodeOf(mesh, [...Array(triangleCount(mesh)).keys()]));
  return roots.get(mesh)!;
}

/** The nodes of one level, with any leaf that came sooner. */
export function nodesAt(mesh: TriangleMesh, level: number): Node[] {
  if (level <= 0) return [rootOf(mesh)];
  return nodesAt(mesh, level - 1).flatMap((node) => (halvesOf(mesh, node).length > 0 ? node.halves! : node));
}

export interface BoxTest {
  readonly node: Node;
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

  function visit(nodes: readonly Node[], level: number): void {
    const entries = nodes.map((node) => ({ node, enter: raycast(ray, node.box)?.distance ?? Infinity }));
    for (const { node, enter } of entries.sort((p, q) => p.enter - q.enter)) {
      // Skip a box that the ray misses, or enters only beyond the best hit so far.
      const opened = enter < (nearest?.distance ?? Infinity);
      boxes.push({ node, level, opened });
      if (!opened) continue;
      const halves = halvesOf(mesh, node);
      if (halves.length > 0) visit(halves, level + 1);
      else node.triangles.forEach(test);
    }
  }

  function test(triangle: number): void {
    tested.push(triangle);
    const hit = raycast(ray, triangleAt(mesh, triangle));
    if (hit && hit.distance < (nearest?.distance ?? Infinity)) nearest = { ...hit, triangle };
  }

  visit([rootOf(mesh)], 0);
  return { nearest, boxes, tested };
}
