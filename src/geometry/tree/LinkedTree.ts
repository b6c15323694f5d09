import { BoundsTree, NONE } from "./BoundsTree.ts";

/** One child may be this much taller than the other before they are evened out. */
const LEAN = 2;

function grown<A extends Float64Array | Float32Array | Int32Array | Uint8Array>(array: A, length: number): A {
  const larger = new (array.constructor as new (length: number) => A)(length);
  larger.set(array);
  return larger;
}

/** A tree whose nodes also know their parents, so that a leaf can move, join or leave at the cost of one path. */
export class LinkedTree extends BoundsTree {
  /** Whether a node has a leaf, at or below it, that has moved or joined since these marks were last cleared. */
  changed: Uint8Array;
  /** Each branch's size when its children were chosen. */
  firstSizes: Float32Array;
  /** How many branches have doubled in size since then. */
  stretchedCount = 0;
  #stretched: Uint8Array;
  #parents: Int32Array;
  #heights: Uint8Array;
  #used: number;
  readonly #free: number[] = [];

  /** `fillLeaf` gives a leaf its box, and may mark it as changed. */
  constructor(links: Int32Array, fillLeaf?: (tree: LinkedTree, leaf: number) => void) {
    super(links);
    const nodes = (this.#used = links.length / 2);
    this.changed = new Uint8Array(nodes);
    this.firstSizes = new Float32Array(nodes);
    this.#stretched = new Uint8Array(nodes);
    this.#parents = new Int32Array(nodes).fill(NONE);
    this.#heights = new Uint8Array(nodes);
    for (let node = nodes - 1; node >= 0; node--) {
      if (this.isLeaf(node)) fillLeaf?.(this, node);
      else this.#join(node, this.left(node), this.right(node));
    }
  }

  /** A leaf that is not yet in the tree. */
  newLeaf(): number {
    if (this.#free.length === 0 && this.#used === this.changed.length)
      this.#grow(Math.ceil(1.5 * this.#used) + 8);
    const node = this.#free.pop() ?? this.#used++;
    this.links[2 * node] = this.#parents[node] = NONE;
    this.changed[node] = this.#heights[node] = 0;
    return node;
  }

  markChanged(node: number): void {
    for (; node !== NONE && !this.changed[node]; node = this.#parents[node]!) this.changed[node] = 1;
  }

  /** Brings the branches up to date with the leaves that have moved or left. */
  refit(node = this.root): void {
    if (node === NONE || !this.changed[node] || this.isLeaf(node)) return;
    this.refit(this.left(node));
    this.refit(this.right(node));
    this.#fit(node);
  }

  /** Pairs a new leaf with one nearby, which it finds by always taking the nearer child. */
  insert(leaf: number): void {
    if (this.root === NONE) return void (this.root = leaf);
    let sibling = this.root;
    while (!this.isLeaf(sibling)) {
      const [left, right] = [this.left(sibling), this.right(sibling)];
      const lead =
        this.#apart(leaf, left) - this.#apart(leaf, right) || this.#heights[left]! - this.#heights[right]!;
      sibling = lead <= 0 ? left : right;
    }
    const branch = this.newLeaf();
    this.#replace(sibling, branch);
    this.#join(branch, sibling, leaf);
    for (let node = this.#parents[branch]!; node !== NONE; node = this.#parents[node]!) this.#balance(node);
  }

  /** The leaf's sibling takes its parent's place. */
  remove(leaf: number): void {
    const parent = this.#parents[leaf]!;
    this.#free.push(leaf);
    if (leaf === this.root) this.root = NONE;
    if (parent === NONE) return;
    this.#replace(parent, this.left(parent) + this.right(parent) - leaf);
    this.markChanged(this.#parents[parent]!);
    this.#setStretched(parent, 0);
    this.#free.push(parent);
  }

  /** Where one child is too tall, its taller child changes places with the short one. A row would otherwise be a list. */
  #balance(node: number): void {
    const [tall, short] = this.#tallerFirst(node);
    if (this.#heights[tall]! > this.#heights[short]! + LEAN) {
      const [up, stays] = this.#tallerFirst(tall);
      this.#join(tall, stays, short);
      this.#link(node, up, tall);
    }
    this.#fit(node);
  }

  #tallerFirst(branch: number): [number, number] {
    const [left, right] = [this.left(branch), this.right(branch)];
    return this.#heights[left]! >= this.#heights[right]! ? [left, right] : [right, left];
  }

  /** Twice the distance between two boxes' centres, along the axes. */
  #apart(a: number, b: number): number {
    const { sides } = this;
    let sum = 0;
    for (let i = 0; i < 3; i++)
      sum += Math.abs(sides[6 * a + i]! + sides[6 * a + i + 3]! - sides[6 * b + i]! - sides[6 * b + i + 3]!);
    return sum;
  }

  #replace(old: number, node: number): void {
    const parent = (this.#parents[node] = this.#parents[old]!);
    if (parent === NONE) this.root = node;
    else this.links[2 * parent + (this.left(parent) === old ? 0 : 1)] = node;
  }

  #link(branch: number, left: number, right: number): void {
    this.links[2 * branch] = left;
    this.links[2 * branch + 1] = right;
    this.#parents[left] = this.#parents[right] = branch;
  }

  #join(branch: number, left: number, right: number): void {
    this.#link(branch, left, right);
    this.firstSizes[branch] = Infinity;
    this.#fit(branch);
    this.firstSizes[branch] = this.size(branch);
  }

  #fit(branch: number): void {
    const left = this.left(branch);
    const right = this.right(branch);
    this.enclose(branch);
    this.#heights[branch] = 1 + Math.max(this.#heights[left]!, this.#heights[right]!);
    this.changed[branch] = this.changed[left]! | this.changed[right]!;
    this.#setStretched(branch, this.size(branch) > 2 * this.firstSizes[branch]! ? 1 : 0);
  }

  #setStretched(branch: number, flag: number): void {
    this.stretchedCount += flag - this.#stretched[branch]!;
    this.#stretched[branch] = flag;
  }

  #grow(nodes: number): void {
    this.sides = grown(this.sides, 6 * nodes);
    this.links = grown(this.links, 2 * nodes);
    this.changed = grown(this.changed, nodes);
    this.firstSizes = grown(this.firstSizes, nodes);
    this.#stretched = grown(this.#stretched, nodes);
    this.#parents = grown(this.#parents, nodes);
    this.#heights = grown(this.#heights, nodes);
  }
}
