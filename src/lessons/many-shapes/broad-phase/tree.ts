// A bounding volume hierarchy, built afresh for each frame. The lesson's page shows its walk.
import { interval, type Interval, type Shape } from "../../../geometry/index.ts";
import { WORLD_AXES } from "../../../geometry/rotation.ts";
import { least } from "../../../geometry/vector.ts";
import type { Visit } from "../pairs.ts";

/** A leaf has the index of its shape, and a branch has two parts. */
export interface Node {
  readonly bounds: readonly Interval[];
  readonly count: number;
  readonly index: number;
  readonly parts?: readonly [Node, Node];
}

const AXES = [0, 1, 2];

function build(leaves: Node[]): Node {
  if (leaves.length === 1) return leaves[0]!;
  const bounds = AXES.map((axis) => ({
    min: Math.min(...leaves.map((leaf) => leaf.bounds[axis]!.min)),
    max: Math.max(...leaves.map((leaf) => leaf.bounds[axis]!.max)),
  }));
  const widest = least(AXES, (axis) => bounds[axis]!.min - bounds[axis]!.max);
  leaves.sort((p, q) => p.bounds[widest]!.min - q.bounds[widest]!.min);
  const half = leaves.length >> 1;
  const parts = [build(leaves.slice(0, half)), build(leaves.slice(half))] as const;
  return { bounds, count: leaves.length, index: -1, parts };
}

export const treeOf = (shapes: readonly Shape[]): Node =>
  build(
    shapes.map((shape, index) => ({
      bounds: WORLD_AXES.map((axis) => interval(shape, axis)),
      count: 1,
      index,
    })),
  );

const overlap = (a: Node, b: Node): boolean =>
  a.bounds.every(({ min, max }, axis) => min <= b.bounds[axis]!.max && b.bounds[axis]!.min <= max);

export function within(node: Node, visit: Visit): void {
  if (!node.parts) return;
  const [left, right] = node.parts;
  within(left, visit);
  within(right, visit);
  between(left, right, visit);
}

function between(a: Node, b: Node, visit: Visit): void {
  if (!overlap(a, b)) return;
  const [large, small] = a.count >= b.count ? [a, b] : [b, a];
  if (large.parts) for (const part of large.parts) between(part, small, visit);
  else visit(a.index, b.index);
}
