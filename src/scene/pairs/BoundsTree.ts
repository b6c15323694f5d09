import { Boxes, type Bounded, type Unbounded } from "./Boxes.ts";
import { split } from "./split.ts";

type Visit = (a: number, b: number) => void;

const NONE = -1;
const ROOT = 0;

/** The tree is worn out once this share of its branches has doubled in size. */
const STRETCHED_SHARE = 1 / 8;

/**
 * A bounding volume hierarchy over a fixed list of shapes, which it knows by their index. Its splits
 * follow the shapes and not a grid or an axis, so neither scale nor layout matters. Moving a shape
 * only refits the branches above it.
 *
 * Nodes are numbers: a branch's left child comes next after it, and a leaf has no right child.
 */
export class BoundsTree {
  readonly boxes: Boxes;
  readonly #right: Int32Array;
  readonly #parent: Int32Array;
  readonly shapeAt: Int32Array;
  readonly #leafOf: Int32Array;
  /** Whether a leaf, or one below a branch, has changed since the last search for pairs. */
  readonly changed: Uint8Array;
  readonly builtSize: Float64Array;
  readonly #stretched: Uint8Array;
  #stretchedCount = 0;

  constructor(shapes: readonly Bounded[]) {
    const nodes = Math.max(0, 2 * shapes.length - 1);
    this.boxes = new Boxes(nodes);
    this.#right = new Int32Array(nodes).fill(NONE);
    this.#parent = new Int32Array(nodes).fill(NONE);
    this.shapeAt = new Int32Array(nodes);
    this.#leafOf = new Int32Array(shapes.length);
    this.changed = new Uint8Array(nodes);
    this.builtSize = new Float64Array(nodes);
    this.#stretched = new Uint8Array(nodes);

    const loose = new Boxes(shapes.length);
    shapes.forEach((shape, index) => loose.enclose(index, shape));
    const order = this.#leafOf.map((_, index) => index);
    if (nodes > 0) this.#build(ROOT, loose, order, 0, shapes.length);
  }

  get worn(): boolean {
    return this.#stretchedCount > this.#leafOf.length * STRETCHED_SHARE;
  }

  isBranch(node: number): boolean {
    return this.#right[node] !== NONE;
  }

  left(branch: number): number {
    return branch + 1;
  }

  right(branch: number): number {
    return this.#right[branch]!;
  }

  move(index: number, shape: Bounded): void {
    let node = this.#leafOf[index]!;
    this.boxes.enclose(node, shape);
    for (; node !== NONE && !this.changed[node]; node = this.#parent[node]!) this.changed[node] = 1;
  }

  /** Brings the branches up to date with the moves. */
  refit(node = ROOT): void {
    const right = this.#right[node]!;
    if (!this.changed[node] || right === NONE) return;
    this.refit(node + 1);
    this.refit(right);
    this.boxes.encloseBoth(node, node + 1, right);
    const stretched = this.boxes.size(node) > 2 * this.builtSize[node]! ? 1 : 0;
    this.#stretchedCount += stretched - this.#stretched[node]!;
    this.#stretched[node] = stretched;
  }

  /** Visits the shapes whose boxes a plane or a ray may meet. */
  searchAlong(shape: Unbounded, onlyChanged: boolean, visit: (index: number) => void, node = ROOT): void {
    const right = this.#right[node];
    if (right === undefined || (onlyChanged && !this.changed[node]) || !this.boxes.mayMeet(node, shape))
      return;
    if (right === NONE) return visit(this.shapeAt[node]!);
    this.searchAlong(shape, onlyChanged, visit, node + 1);
    this.searchAlong(shape, onlyChanged, visit, right);
  }

  /** Visits, once each, the pairs of overlapping boxes in which one has moved, and forgets the moves. */
  takeChangedPairs(visit: Visit): void {
    within(this, ROOT, visit);
  }

  #build(node: number, loose: Boxes, order: Int32Array, from: number, to: number): void {
    if (to - from === 1) {
      const index = order[from]!;
      this.shapeAt[node] = index;
      this.#leafOf[index] = node;
      return this.boxes.copy(node, loose, index);
    }
    const middle = split(loose, order, from, to);
    const right = (this.#right[node] = node + 2 * (middle - from));
    this.#parent[node + 1] = this.#parent[right] = node;
    this.#build(node + 1, loose, order, from, middle);
    this.#build(right, loose, order, middle, to);
    this.boxes.encloseBoth(node, node + 1, right);
    this.builtSize[node] = this.boxes.size(node);
  }
}

function within(tree: BoundsTree, node: number, visit: Visit): void {
  if (!tree.changed[node]) return;
  if (tree.isBranch(node)) {
    between(tree, tree.left(node), tree.right(node), visit);
    within(tree, tree.left(node), visit);
    within(tree, tree.right(node), visit);
  }
  tree.changed[node] = 0;
}

function between(tree: BoundsTree, a: number, b: number, visit: Visit): void {
  if (!(tree.changed[a] || tree.changed[b]) || !tree.boxes.overlap(a, b)) return;
  // Opening the larger branch first keeps one huge shape from opening every branch near it.
  if (tree.isBranch(a) && tree.builtSize[a]! >= tree.builtSize[b]!) {
    between(tree, tree.left(a), b, visit);
    between(tree, tree.right(a), b, visit);
  } else if (tree.isBranch(b)) {
    between(tree, a, tree.left(b), visit);
    between(tree, a, tree.right(b), visit);
  } else visit(tree.shapeAt[a]!, tree.shapeAt[b]!);
}
