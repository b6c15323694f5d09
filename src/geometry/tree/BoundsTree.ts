import type { Vec3 } from "../vector.ts";

export const NONE = -1;

/**
 * A bounding volume hierarchy: each node has a box, and a branch's box holds those of its two children. Nodes are
 * numbers into two flat arrays, so that a large tree stays small and fits the processor's cache.
 */
export class BoundsTree {
  /** `NONE` while the tree is empty. */
  root: number;
  /** Six numbers a node: the low x, y and z, then the high ones. */
  sides: Float64Array;
  /** Two numbers a node: a branch's children, or a leaf's run of items as `~first` and `end`. */
  links: Int32Array;

  constructor(links: Int32Array) {
    this.root = links.length > 0 ? 0 : NONE;
    this.sides = new Float64Array(3 * links.length);
    this.links = links;
  }

  isLeaf(node: number): boolean {
    return this.links[2 * node]! < 0;
  }

  left(branch: number): number {
    return this.links[2 * branch]!;
  }

  right(branch: number): number {
    return this.links[2 * branch + 1]!;
  }

  /** A leaf holds the items from `first` up to, but not including, `end`. */
  first(leaf: number): number {
    return ~this.links[2 * leaf]!;
  }

  end(leaf: number): number {
    return this.links[2 * leaf + 1]!;
  }

  box(node: number): { min: Vec3; max: Vec3 } {
    const corner = (at: number): Vec3 => [this.sides[at]!, this.sides[at + 1]!, this.sides[at + 2]!];
    return { min: corner(6 * node), max: corner(6 * node + 3) };
  }

  /** The sum of a box's sides: unlike volume, it stays meaningful for a row or a flat layer. */
  size(node: number): number {
    const { sides } = this;
    const at = 6 * node;
    return (
      sides[at + 3]! - sides[at]! + (sides[at + 4]! - sides[at + 1]!) + (sides[at + 5]! - sides[at + 2]!)
    );
  }

  // prettier-ignore
  overlap(a: number, b: number): boolean {
    const s = this.sides, i = 6 * a, j = 6 * b;
    return (
      s[i]! <= s[j + 3]! && s[j]! <= s[i + 3]! &&
      s[i + 1]! <= s[j + 4]! && s[j + 1]! <= s[i + 4]! &&
      s[i + 2]! <= s[j + 5]! && s[j + 2]! <= s[i + 5]!
    );
  }

  /** Makes a branch's box the least that holds its children's. */
  enclose(branch: number): void {
    const { sides } = this;
    const at = 6 * branch;
    const left = 6 * this.left(branch);
    const right = 6 * this.right(branch);
    for (let i = 0; i < 3; i++) {
      sides[at + i] = Math.min(sides[left + i]!, sides[right + i]!);
      sides[at + i + 3] = Math.max(sides[left + i + 3]!, sides[right + i + 3]!);
    }
  }
}
