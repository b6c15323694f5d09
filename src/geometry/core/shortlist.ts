import type { HullSurface } from "../shapes.ts";
import { dot, greatest, type Vec3 } from "../vector.ts";

// Few of a hull's corners can be furthest in directions near a given one. So the directions are split into ever
// smaller cells, as they are asked for, and each cell lists its own corners. Unlike climbing along the edges,
// this cannot stop short on a surface that is all but flat.
//
// Within an octant, a direction is scaled to (u, v, 1 − u − v), give or take signs, and a cell is a square of u and v.

export interface Cell {
  readonly corners: readonly Vec3[];
  /** Their x, y and z in turn, which are quicker to run through. A square that has parts needs none. */
  readonly numbers: readonly number[];
  /** The eight octants, or the four quarters of a square; `null` if the list is short enough. */
  readonly parts: (Cell | undefined)[] | null;
}

/** A list also has every corner that comes within this share of the hull's size of being furthest. */
export const SPARE = 1e-9;

const SHORT = 14;
/** So few corners are all read: in a scene of many hulls, fetching cells from memory would take longer. */
const FEW = 48;

const { abs, max, min } = Math;
const roots = new WeakMap<HullSurface, Cell>();

function cell(corners: readonly Vec3[], parts: number): Cell {
  const numbers: number[] = [];
  if (parts !== 4) for (const p of corners) numbers.push(p[0], p[1], p[2]);
  return { corners, numbers: numbers.slice(), parts: parts > 0 ? Array.from({ length: parts }) : null };
}

/** The square has its middle at `u`, `v` and reaches `half` each way. */
// prettier-ignore
function cellWithin(surface: HullSurface, { corners }: Cell, octant: number, u: number, v: number, half: number): Cell {
  const sx = octant & 1 ? -1 : 1, sy = octant & 2 ? -1 : 1, sz = octant & 4 ? -1 : 1;
  // One corner's lead over another is linear in u and v, so it is greatest at a corner of the square or the octant.
  function loses(p: Vec3, q: Vec3): boolean {
    const x = sx * (p[0] - q[0]), y = sy * (p[1] - q[1]), z = sz * (p[2] - q[2]);
    const lead = z + u * (x - z) + v * (y - z) + half * (abs(x - z) + abs(y - z));
    return min(lead, max(x, y, z)) < -SPARE * surface.size;
  }
  const middle: Vec3 = [sx * u, sy * v, sz * (1 - u - v)];
  const leader = greatest(corners, (p) => dot(p, middle));
  const rivals = corners.filter((p) => !loses(p, leader));
  const left = rivals.length > 4 * SHORT ? rivals : rivals.filter((p) => !rivals.some((q) => loses(p, q)));
  // Around the normal of a face with many corners no list gets short, so there is a limit to the number of cells.
  return cell(left, left.length > SHORT && half * half * surface.corners.length > 1 ? 4 : 0);
}

/** The cell of all directions. */
export function rootOf(surface: HullSurface): Cell {
  let root = roots.get(surface);
  if (!root) roots.set(surface, (root = cell(surface.corners, surface.corners.length > FEW ? 8 : 0)));
  return root;
}

/** The cell that lists the furthest corner along (x, y, z), in the hull's own frame. */
// prettier-ignore
export function shortlist(surface: HullSurface, root: Cell, x: number, y: number, z: number): Cell {
  if (!root.parts) return root;
  const octant = +(x < 0) + 2 * +(y < 0) + 4 * +(z < 0);
  let u = 0.5, v = 0.5, half = 0.5;
  let found = (root.parts[octant] ??= cellWithin(surface, root, octant, u, v, half));
  while (found.parts) {
    const sum = abs(x) + abs(y) + abs(z), right = +(abs(x) > u * sum), up = +(abs(y) > v * sum);
    u += (right - 0.5) * half; v += (up - 0.5) * half; half /= 2;
    found = found.parts[right + 2 * up] ??= cellWithin(surface, found, octant, u, v, half);
  }
  return found;
}
