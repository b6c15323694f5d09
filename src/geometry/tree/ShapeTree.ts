import { writeBounds } from "../core/bounds.ts";
import type { Shape, Plane, Ray } from "../shapes.ts";
import { maxAbs } from "../vector.ts";
import { entryTime, gapToPlane } from "./bounds.ts";
import { NONE } from "./BoundsTree.ts";
import { buildLinks } from "./build.ts";
import { LinkedTree } from "./LinkedTree.ts";
import { NO_LIMIT, search } from "./search.ts";

type Visit = (a: number, b: number) => void;

/**
 * No gap above 1e-9 of the largest coordinate intersects. A box grows by twice that share of its
 * own coordinates, so shapes that touch within tolerance always reach the exact test.
 */
const MARGIN = 2e-9;

/** A new tree is worth its cost once this share of the branches has doubled in size. */
const STRETCHED_SHARE = 1 / 8;

/** The boxes of bounded shapes that come, move and go, one to a leaf. Each is known by a small whole number. */
export class ShapeTree {
  tree = new LinkedTree(new Int32Array(0));
  readonly #leaves: number[] = [];
  /** The leaves that wait to join the tree. */
  readonly #added = new Set<number>();
  #count = 0;

  place(item: number, shape: Exclude<Shape, Plane | Ray>): void {
    while (this.#leaves.length <= item) this.#leaves.push(NONE);
    if (this.#leaves[item] === NONE) {
      const leaf = this.tree.newLeaf();
      this.#hold(this.tree, leaf, item);
      this.#added.add(leaf);
      this.#count++;
    }
    const leaf = this.#leaves[item]!;
    writeBounds(shape, this.tree.sides, 6 * leaf, MARGIN);
    this.tree.markChanged(leaf);
  }

  remove(item: number): void {
    const leaf = this.#leaves[item] ?? NONE;
    if (leaf === NONE) return;
    this.#added.delete(leaf);
    this.tree.remove(leaf);
    this.#leaves[item] = NONE;
    this.#count--;
  }

  /** Brings the tree up to date. It is built afresh only if it is mostly new, mostly empty, or worn by moves. */
  settle(): void {
    const { tree } = this;
    tree.refit();
    const mostlyNew = this.#added.size > this.#count / 2;
    const mostlyEmpty = tree.changed.length > 16 * this.#count + 64;
    if (mostlyNew || mostlyEmpty || tree.stretchedCount > this.#count * STRETCHED_SHARE) this.#build();
    else for (const leaf of this.#added) tree.insert(leaf);
    this.#added.clear();
  }

  /** Visits the items whose boxes a plane or a ray may meet. */
  searchAlong(shape: Plane | Ray, onlyChanged: boolean, visit: (item: number) => void): void {
    const { tree } = this;
    const [bound, limit] =
      shape.kind === "plane"
        ? [gapToPlane(tree, shape.normal, shape.distance, MARGIN * Math.abs(shape.distance)), 0]
        : [
            entryTime(tree, shape.origin, shape.origin, shape.direction, MARGIN * maxAbs(shape.origin)),
            NO_LIMIT,
          ];
    const wanted = (node: number): number =>
      onlyChanged && !tree.changed[node] ? Infinity : bound(node, limit);
    search(tree, wanted, limit, (leaf) => {
      visit(tree.first(leaf));
      return limit;
    });
  }

  /** Visits, once each, the pairs of overlapping boxes in which one has changed, and forgets the changes. */
  takeChangedPairs(visit: Visit): void {
    if (this.tree.root !== NONE) within(this.tree, this.tree.root, visit);
  }

  #hold(tree: LinkedTree, leaf: number, item: number): void {
    tree.links[2 * leaf] = ~item;
    tree.links[2 * leaf + 1] = item + 1;
    this.#leaves[item] = leaf;
  }

  #build(): void {
    const { sides, changed } = this.tree;
    const items = new Int32Array(this.#count);
    const centers = new Float64Array(3 * this.#count);
    let next = 0;
    this.#leaves.forEach((leaf, item) => {
      if (leaf === NONE) return;
      for (let i = 0; i < 3; i++)
        centers[3 * next + i] = (sides[6 * leaf + i]! + sides[6 * leaf + i + 3]!) / 2;
      items[next++] = item;
    });
    this.tree = new LinkedTree(buildLinks(items, centers, 1), (tree, leaf) => {
      const item = items[tree.first(leaf)]!;
      const old = this.#leaves[item]!;
      for (let i = 0; i < 6; i++) tree.sides[6 * leaf + i] = sides[6 * old + i]!;
      tree.changed[leaf] = changed[old]!;
      this.#hold(tree, leaf, item);
    });
  }
}

function within(tree: LinkedTree, node: number, visit: Visit): void {
  if (!tree.changed[node]) return;
  if (!tree.isLeaf(node)) {
    if (mayPair(tree, tree.left(node), tree.right(node)))
      between(tree, tree.left(node), tree.right(node), visit);
    within(tree, tree.left(node), visit);
    within(tree, tree.right(node), visit);
  }
  tree.changed[node] = 0;
}

const mayPair = (tree: LinkedTree, a: number, b: number): boolean =>
  (tree.changed[a]! | tree.changed[b]!) !== 0 && tree.overlap(a, b);

function between(tree: LinkedTree, a: number, b: number, visit: Visit): void {
  if (tree.isLeaf(a) && tree.isLeaf(b)) return visit(tree.first(a), tree.first(b));
  // Opening the larger branch first keeps one huge shape from opening every branch near it.
  const opened = tree.isLeaf(b) || (!tree.isLeaf(a) && tree.firstSizes[a]! >= tree.firstSizes[b]!) ? a : b;
  const other = opened === a ? b : a;
  if (mayPair(tree, tree.left(opened), other)) between(tree, tree.left(opened), other, visit);
  if (mayPair(tree, tree.right(opened), other)) between(tree, tree.right(opened), other, visit);
}
