import type { Shape } from "../../geometry/shapes.ts";
import { BoundsTree } from "./BoundsTree.ts";
import { isUnbounded, type Bounded, type Unbounded } from "./Boxes.ts";

/** An item carries the number of its leaf in the tree, which saves a lookup for every move. */
export interface Placed {
  leaf: number | null;
}

/** Finds the pairs that are worth an exact test. Planes and rays have no box, so they search the tree from outside. */
export class BroadPhase<T extends Placed> {
  readonly #items: T[] = [];
  readonly #shapes: Bounded[] = [];
  /** `null` once a shape has come or gone. */
  #tree: BoundsTree | null = null;
  #moved: T[] = [];
  readonly #unbounded = new Map<T, Unbounded>();
  readonly #movedUnbounded = new Set<T>();

  place(item: T, shape: Shape): void {
    if (isUnbounded(shape)) {
      if (item.leaf !== null) this.remove(item);
      this.#unbounded.set(item, shape);
      this.#movedUnbounded.add(item);
      return;
    }
    if (item.leaf === null) {
      this.remove(item);
      item.leaf = this.#items.push(item) - 1;
      this.#tree = null;
    }
    this.#shapes[item.leaf] = shape;
    this.#tree?.move(item.leaf, shape);
    this.#moved.push(item);
  }

  remove(item: T): void {
    this.#unbounded.delete(item);
    this.#movedUnbounded.delete(item);
    if (item.leaf === null) return;
    // The last item fills the hole.
    const [last, shape] = [this.#items.pop()!, this.#shapes.pop()!];
    if (last !== item) {
      last.leaf = item.leaf;
      this.#items[item.leaf] = last;
      this.#shapes[item.leaf] = shape;
    }
    item.leaf = null;
    this.#tree = null;
  }

  /** Visits, once each, the pairs that may meet and hold an item placed since the last call. */
  takeCandidates(visit: (a: T, b: T) => void): void {
    const tree = this.#currentTree();
    const items = this.#items;
    for (const [item, shape] of this.#unbounded) {
      tree.searchAlong(shape, !this.#movedUnbounded.has(item), (index) => visit(item, items[index]!));
    }
    tree.takeChangedPairs((a, b) => visit(items[a]!, items[b]!));

    const done = new Set<T>();
    for (const item of this.#movedUnbounded) {
      done.add(item);
      for (const other of this.#unbounded.keys()) if (!done.has(other)) visit(item, other);
    }
    this.#movedUnbounded.clear();
    this.#moved = [];
  }

  #currentTree(): BoundsTree {
    this.#tree?.refit();
    if (this.#tree && !this.#tree.worn) return this.#tree;
    this.#tree = new BoundsTree(this.#shapes);
    for (const { leaf } of this.#moved) if (leaf !== null) this.#tree.move(leaf, this.#shapes[leaf]!);
    return this.#tree;
  }
}
