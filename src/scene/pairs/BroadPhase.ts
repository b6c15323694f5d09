import type { Shape } from "../../geometry/shapes.ts";
import { isUnbounded, type Unbounded } from "./Bounds.ts";
import { BoundsTree, type TreeNode } from "./BoundsTree.ts";

/** An item carries its own leaf, which saves a lookup for every move. */
export interface Placed<T> {
  leaf: TreeNode<T> | null;
}

/** Finds the pairs that are worth an exact test. Planes and rays have no bounds, so they search the tree from outside. */
export class BroadPhase<T extends Placed<T>> {
  readonly #tree = new BoundsTree<T>();
  readonly #unbounded = new Map<T, Unbounded>();
  readonly #changedUnbounded = new Set<T>();

  place(item: T, shape: Shape): void {
    if (isUnbounded(shape)) {
      if (item.leaf) this.remove(item);
      this.#unbounded.set(item, shape);
      this.#changedUnbounded.add(item);
      return;
    }
    if (!item.leaf) {
      this.remove(item);
      item.leaf = this.#tree.add(item);
    }
    item.leaf.enclose(shape);
    this.#tree.markChanged(item.leaf);
  }

  remove(item: T): void {
    if (item.leaf) this.#tree.remove(item.leaf);
    item.leaf = null;
    this.#unbounded.delete(item);
    this.#changedUnbounded.delete(item);
  }

  /** Visits, once each, the pairs that may meet and hold an item placed since the last call. */
  takeCandidates(visit: (a: T, b: T) => void): void {
    this.#tree.refresh();
    for (const [item, shape] of this.#unbounded) {
      this.#tree.searchAlong(shape, !this.#changedUnbounded.has(item), (other) => visit(item, other));
    }
    this.#tree.takeChangedPairs(visit);

    const done = new Set<T>();
    for (const item of this.#changedUnbounded) {
      done.add(item);
      for (const other of this.#unbounded.keys()) if (!done.has(other)) visit(item, other);
    }
    this.#changedUnbounded.clear();
  }
}
