import { Bounds, type Unbounded } from "./Bounds.ts";

/** A leaf holds an item; a branch holds two nodes, and its bounds enclose theirs. */
export class TreeNode<T> extends Bounds {
  item: T | null = null;
  parent: TreeNode<T> | null = null;
  left: TreeNode<T> | null = null;
  right: TreeNode<T> | null = null;
  /** Whether this leaf, or one below this branch, has changed since the last search. */
  changed = false;
  /** The size above which a branch counts as stretched. */
  limit = Infinity;
  stretched = false;
}

/** The tree is built anew once this share of its branches has doubled in size. */
const STRETCHED_SHARE = 1 / 8;

/**
 * A bounding volume hierarchy. Its splits follow the shapes and not a grid or an axis, so neither
 * scale nor layout matters. Moving a leaf only refits the branches above it.
 */
export class BoundsTree<T> {
  readonly #leaves = new Set<TreeNode<T>>();
  #root: TreeNode<T> | null = null;
  #outdated = false;
  #stretched = 0;

  add(item: T): TreeNode<T> {
    const leaf = new TreeNode<T>();
    leaf.item = item;
    this.#leaves.add(leaf);
    this.#outdated = true;
    return leaf;
  }

  remove(leaf: TreeNode<T>): void {
    this.#leaves.delete(leaf);
    this.#outdated = true;
  }

  markChanged(leaf: TreeNode<T>): void {
    for (let node: TreeNode<T> | null = leaf; node && !node.changed; node = node.parent) node.changed = true;
  }

  /** Brings the branches up to date with the leaves. Call it before searching. */
  refresh(): void {
    if (this.#root && !this.#outdated) this.#refit(this.#root);
    if (!this.#outdated && this.#stretched <= this.#leaves.size * STRETCHED_SHARE) return;
    this.#root = this.#leaves.size > 0 ? build([...this.#leaves], 0, this.#leaves.size) : null;
    if (this.#root) this.#root.parent = null;
    this.#outdated = false;
    this.#stretched = 0;
  }

  /** Visits the items whose bounds a plane or a ray may meet. */
  searchAlong(shape: Unbounded, onlyChanged: boolean, visit: (item: T) => void): void {
    const search = (node: TreeNode<T> | null): void => {
      if (!node || (onlyChanged && !node.changed) || !node.mayMeet(shape)) return;
      if (node.item) return visit(node.item);
      search(node.left);
      search(node.right);
    };
    search(this.#root);
  }

  /** Visits, once each, the overlapping pairs in which a leaf has changed, and clears the marks. */
  takeChangedPairs(visit: (a: T, b: T) => void): void {
    if (this.#root) within(this.#root, visit);
  }

  #refit(node: TreeNode<T>): void {
    if (!node.changed || !node.left || !node.right) return;
    this.#refit(node.left);
    this.#refit(node.right);
    node.encloseBoth(node.left, node.right);
    const stretched = node.size > node.limit;
    this.#stretched += Number(stretched) - Number(node.stretched);
    node.stretched = stretched;
  }
}

function within<T>(node: TreeNode<T>, visit: (a: T, b: T) => void): void {
  if (!node.changed) return;
  if (node.left && node.right) {
    between(node.left, node.right, visit);
    within(node.left, visit);
    within(node.right, visit);
  }
  node.changed = false;
}

function between<T>(a: TreeNode<T>, b: TreeNode<T>, visit: (a: T, b: T) => void): void {
  if (!(a.changed || b.changed) || !a.overlaps(b)) return;
  // Opening the larger branch first keeps one huge shape from opening every branch near it.
  if (a.left && a.right && (b.item || a.limit > b.limit)) {
    between(a.left, b, visit);
    between(a.right, b, visit);
  } else if (b.left && b.right) {
    between(a, b.left, visit);
    between(a, b.right, visit);
  } else if (a.item && b.item) visit(a.item, b.item);
}

function build<T>(leaves: TreeNode<T>[], from: number, to: number): TreeNode<T> {
  if (to - from === 1) return leaves[from]!;
  const middle = split(leaves, from, to);
  const node = new TreeNode<T>();
  const left = (node.left = build(leaves, from, middle));
  const right = (node.right = build(leaves, middle, to));
  left.parent = right.parent = node;
  node.changed = left.changed || right.changed;
  node.encloseBoth(left, right);
  node.limit = 2 * node.size;
  return node;
}

/** Parts the leaves halfway along the axis on which they spread most; returns where the second part starts. */
function split(leaves: Bounds[], from: number, to: number): number {
  let [axis, spread, halfway] = [0, 0, 0];
  for (let candidate = 0; candidate < 3 && to - from > 2; candidate++) {
    let low = Infinity;
    let high = -Infinity;
    for (let i = from; i < to; i++) {
      const position = leaves[i]!.position(candidate);
      if (position < low) low = position;
      if (position > high) high = position;
    }
    if (high - low <= spread) continue;
    axis = candidate;
    spread = high - low;
    halfway = (low + high) / 2;
  }
  let middle = from;
  for (let i = from; i < to; i++) {
    const leaf = leaves[i]!;
    if (leaf.position(axis) >= halfway) continue;
    leaves[i] = leaves[middle]!;
    leaves[middle++] = leaf;
  }
  // Leaves that share one centre are parted by count.
  return middle > from && middle < to ? middle : (from + to) >> 1;
}
