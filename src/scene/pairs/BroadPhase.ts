import type { Shape, Plane, Ray } from "../../geometry/shapes.ts";
import { ShapeTree } from "../../geometry/tree/ShapeTree.ts";

/**
 * Finds the pairs that are worth an exact test, among items that are small whole numbers. Planes and rays have no
 * box, so they search the tree from outside.
 */
export class BroadPhase {
  readonly #tree = new ShapeTree();
  readonly #unbounded = new Map<number, Plane | Ray>();
  readonly #movedUnbounded = new Set<number>();

  place(item: number, shape: Shape): void {
    if (shape.kind === "plane" || shape.kind === "ray") {
      this.#tree.remove(item);
      this.#unbounded.set(item, shape);
      this.#movedUnbounded.add(item);
    } else {
      if (this.#unbounded.size > 0 && this.#unbounded.has(item)) this.remove(item);
      this.#tree.place(item, shape);
    }
  }

  remove(item: number): void {
    this.#unbounded.delete(item);
    this.#movedUnbounded.delete(item);
    this.#tree.remove(item);
  }

  /** Visits, once each, the pairs that may meet and hold an item placed since the last call. */
  takeCandidates(visit: (a: number, b: number) => void): void {
    this.#tree.settle();
    for (const [item, shape] of this.#unbounded) {
      this.#tree.searchAlong(shape, !this.#movedUnbounded.has(item), (other) => visit(item, other));
    }
    this.#tree.takeChangedPairs(visit);

    for (const item of this.#movedUnbounded) {
      for (const other of this.#unbounded.keys()) {
        if (other > item || !this.#movedUnbounded.has(other)) visit(item, other);
      }
    }
    this.#movedUnbounded.clear();
  }
}
