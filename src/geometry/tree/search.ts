import { NONE, type BoundsTree } from "./BoundsTree.ts";

/**
 * A value that nothing in a node's box is below, such as a distance or a time: `Infinity` if nothing there can
 * count. Any value above `limit` rules the node out, so there is no need to work out a better one.
 */
export type Bound = (node: number, limit: number) => number;

/** A limit that rules out only `Infinity`. */
export const NO_LIMIT = Number.MAX_VALUE;

/**
 * Branch and bound, behind every query on a tree. It visits the leaves whose bound is within the limit, and opens
 * the more promising child first. `visit` returns the limit from then on: `-Infinity` ends the search.
 */
export function search(tree: BoundsTree, bound: Bound, limit: number, visit: (leaf: number) => number): void {
  const open = (node: number): void => {
    if (tree.isLeaf(node)) {
      limit = visit(node);
      return;
    }
    const left = tree.left(node);
    const right = tree.right(node);
    const toLeft = bound(left, limit);
    const toRight = bound(right, limit);
    const leftFirst = toLeft <= toRight;
    if (leftFirst && toLeft <= limit) open(left);
    if (toRight <= limit) open(right);
    if (!leftFirst && toLeft <= limit) open(left);
  };
  if (tree.root !== NONE && bound(tree.root, limit) <= limit) open(tree.root);
}

/** The same on two trees at once, for pairs of leaves. Of two branches, the larger is opened first. */
export function searchPairs(
  treeA: BoundsTree,
  treeB: BoundsTree,
  bound: (a: number, b: number) => number,
  limit: number,
  visit: (leafA: number, leafB: number) => number,
): void {
  const open = (a: number, b: number): void => {
    if (treeA.isLeaf(a) && treeB.isLeaf(b)) {
      limit = visit(a, b);
      return;
    }
    const inA = treeB.isLeaf(b) || (!treeA.isLeaf(a) && treeA.size(a) >= treeB.size(b));
    if (inA) openBoth(treeA.left(a), b, treeA.right(a), b);
    else openBoth(a, treeB.left(b), a, treeB.right(b));
  };
  const openBoth = (a: number, b: number, c: number, d: number): void => {
    const toLeft = bound(a, b);
    const toRight = bound(c, d);
    const leftFirst = toLeft <= toRight;
    if (leftFirst && toLeft <= limit) open(a, b);
    if (toRight <= limit) open(c, d);
    if (!leftFirst && toLeft <= limit) open(a, b);
  };
  if (bound(treeA.root, treeB.root) <= limit) open(treeA.root, treeB.root);
}
