import type { Vec3 } from "../vector.ts";
import type { BoundsTree } from "./BoundsTree.ts";
import type { Bound } from "./search.ts";

/**
 * When a box that slides by `move` in each unit of time first meets a node's: it must be inside all three slabs
 * at once. A ray is such a box with no size. The box is widened by `slack`.
 */
// prettier-ignore
export function entryTime({ sides }: BoundsTree, min: Vec3, max: Vec3, move: Vec3, slack: number): Bound {
  // For each axis: the side of the box that leads, the one that trails, and the time that a unit of length takes.
  const slabs = [0.5, 0, 0, 0, 0, 0, 0, 0, 0];
  for (let i = 0; i < 3; i++) {
    const backwards = move[i]! < 0;
    slabs[3 * i] = backwards ? min[i]! - slack : max[i]! + slack;
    slabs[3 * i + 1] = backwards ? max[i]! + slack : min[i]! - slack;
    slabs[3 * i + 2] = 1 / (move[i]! + 0);
  }
  return (node) => {
    let enter = 0, leave = Infinity;
    for (let i = 0; i < 3; i++) {
      const pace = slabs[3 * i + 2]!, near = pace < 0 ? 3 : 0;
      const from = (sides[6 * node + i + near]! - slabs[3 * i]!) * pace;
      const to = (sides[6 * node + i + 3 - near]! - slabs[3 * i + 1]!) * pace;
      // A box that slides along a slab's very side gives 0 · ∞, which is NaN and changes neither.
      if (from > enter) enter = from;
      if (to < leave) leave = to;
    }
    return enter <= leave ? enter : Infinity;
  };
}

/** The greatest p · direction over a node's box. */
export function reachOf({ sides }: BoundsTree, node: number, x: number, y: number, z: number): number {
  const at = 6 * node;
  return (
    x * sides[x < 0 ? at : at + 3]! +
    y * sides[y < 0 ? at + 1 : at + 4]! +
    z * sides[z < 0 ? at + 2 : at + 5]!
  );
}

/** The gap between a plane and a node's shadow on its normal, less `slack`. */
export function gapToPlane(tree: BoundsTree, [x, y, z]: Vec3, distance: number, slack: number): Bound {
  return (node) =>
    Math.max(-reachOf(tree, node, -x, -y, -z) - distance, distance - reachOf(tree, node, x, y, z)) - slack;
}
