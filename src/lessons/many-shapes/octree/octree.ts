import { interval, type Shape } from "../../../geometry/index.ts";
import { along, dot, type Vec3 } from "../../../vector.ts";
import type { Visit } from "../pairs.ts";

/** A square or a cube. */
export interface Node {
  readonly center: Vec3;
  readonly half: number;
  /** The shapes that are in it, and fit in none of its children. */
  held: number[];
  children: Node[];
}

export interface Rules {
  readonly shapes: readonly Shape[];
  /** Two make a quadtree, and three an octree. */
  readonly axes: readonly Vec3[];
  /** A node that holds more than this splits. */
  readonly capacity: number;
}

/** Or shapes at one place would be split for ever. */
const LEAST_HALF = 0.1;

/** Strictly inside, so that shapes in different children cannot even touch. */
function fits(shape: Shape, { center, half }: Node, axes: readonly Vec3[]): boolean {
  return axes.every((axis) => {
    const { min, max } = interval(shape, axis);
    return dot(center, axis) - half < min && max < dot(center, axis) + half;
  });
}

function childrenOf({ center, half }: Node, axes: readonly Vec3[]): Node[] {
  let centers = [center];
  for (const axis of axes)
    centers = centers.flatMap((p) => [along(p, axis, -half / 2), along(p, axis, half / 2)]);
  return centers.map((p) => ({ center: p, half: half / 2, held: [], children: [] }));
}

/** A shape goes down to the smallest node that it fits in. */
export function insert(node: Node, i: number, rules: Rules): void {
  const child = node.children.find((each) => fits(rules.shapes[i]!, each, rules.axes));
  if (child) return insert(child, i, rules);
  node.held.push(i);
  if (node.children.length > 0 || node.held.length <= rules.capacity || node.half < LEAST_HALF) return;
  node.children = childrenOf(node, rules.axes);
  for (const each of node.held.splice(0)) insert(node, each, rules);
}

/** A shape can meet only those of its own node, and of the nodes above and below it. */
export function pairsUnder(node: Node, above: readonly number[], visit: Visit): void {
  const around = [...above];
  for (const i of node.held) {
    for (const j of around) visit(i, j);
    around.push(i);
  }
  for (const child of node.children) pairsUnder(child, around, visit);
}

export function octreeOf(half: number, rules: Rules): Node {
  const root: Node = { center: [0, 0, 0], half, held: [], children: [] };
  for (const i of rules.shapes.keys()) insert(root, i, rules);
  return root;
}

export const nodesOf = (node: Node): Node[] => [node, ...node.children.flatMap(nodesOf)];
