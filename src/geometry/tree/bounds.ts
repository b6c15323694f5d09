import type { Vec3 } from "../vector.ts";
import type { BoundsTree } from "./BoundsTree.ts";
import type { Bound } from "./search.ts";

/**
 * When a box that slides by `move` in each unit of time first meets a node's: it must be inside all three slabs
 * at once. A ray is such a box with no size. The box is widened by `slack`.
 */
// prettier-ignore
export function entryTime({ sides }: BoundsTree, min: Vec3, max: Vec3, move: Vec3, slack: number): Bound {
  // On each axis, the time that a unit of length takes, and which side of a node is met first.
  const px = 1 / (move[0] + 0), py = 1 / (move[1] + 0), pz = 1 / (move[2] + 0);
  const nx = px < 0 ? 3 : 0, ny = py < 0 ? 3 : 0, nz = pz < 0 ? 3 : 0;
  const own = [min[0] - slack, min[1] - slack, min[2] - slack, max[0] + slack, max[1] + slack, max[2] + slack];
  const leadX = own[3 - nx]!, leadY = own[4 - ny]!, leadZ = own[5 - nz]!;
  const trailX = own[nx]!, trailY = own[1 + ny]!, trailZ = own[2 + nz]!;
  return (node) => {
    const at = 6 * node;
    const x0 = (sides[at + nx]! - leadX) * px, x1 = (sides[at + 3 - nx]! - trailX) * px;
    const y0 = (sides[at + 1 + ny]! - leadY) * py, y1 = (sides[at + 4 - ny]! - trailY) * py;
    const z0 = (sides[at + 2 + nz]! - leadZ) * pz, z1 = (sides[at + 5 - nz]! - trailZ) * pz;
    // A box that slides along a slab's very side gives 0 · ∞. That is NaN, which these comparisons pass over.
    let enter = 0, leave = Infinity;
    if (x0 > enter) enter = x0;
    if (y0 > enter) enter = y0;
    if (z0 > enter) enter = z0;
    if (x1 < leave) leave = x1;
    if (y1 < leave) leave = y1;
    if (z1 < leave) leave = z1;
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
