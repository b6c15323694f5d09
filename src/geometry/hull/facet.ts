import type { Vec3 } from "../vector.ts";
import { exactNormal, exactPlane, sideOfPlane } from "./exact.ts";

// Growing a polytope asks one thing over and over: is this point above that triangle? One answer that rounding
// gets wrong can tear the surface. So points are moved to a fine grid, and on whole numbers it is answered exactly.

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** The grid's step for coordinates of about this size: a power of two, some 1e-15 of it. */
export function gridStep(size: number): number {
  // Only the exponent is kept. A logarithm and a power would cost as much as a round of GJK.
  bits.setFloat64(0, size * 2 ** -49);
  bits.setUint32(0, bits.getUint32(0) & 0x7ff00000);
  bits.setUint32(4, 0);
  return bits.getFloat64(0) || 2 ** -1023;
}

/** `Math.round` would do, but has a branch that the processor cannot guess. */
export const toGrid = (x: number, step: number): number => Math.floor(x / step + 0.5);

export const onGrid = (p: Vec3, step: number): Vec3 => [
  toGrid(p[0], step),
  toGrid(p[1], step),
  toGrid(p[2], step),
];

export interface Vertex {
  /** In steps of the grid. */
  readonly at: Vec3;
}

/** A triangle of a polytope's surface. */
export interface Facet<V extends Vertex, Note = unknown> {
  /** `a`, `b` and `c` run anticlockwise from outside. */
  readonly a: V;
  readonly b: V;
  readonly c: V;
  /** The neighbours across the three edges. */
  ab: Facet<V, Note>;
  bc: Facet<V, Note>;
  ca: Facet<V, Note>;
  /** Outward, and twice the triangle's area long. */
  readonly normal: Vec3;
  /** Its plane in whole numbers, once a close call has needed it. */
  exact: readonly bigint[] | null;
  removed: boolean;
  /** The removed facet from which `grow` came to this one. */
  reachedFrom: Facet<V, Note> | null;
  /** What the polytope's owner keeps for each facet. */
  note: Note;
}

export const cornersOf = <V extends Vertex>({ a, b, c }: Facet<V>): V[] => [a, b, c];

const { abs, max } = Math;

/** In a cross product whose terms are this many times its size, too much of what is left is rounding. */
const MOST_CANCELLED = 32;

/** (b − a) × (c − a) on the grid, with a true direction however thin the triangle. */
// prettier-ignore
export function gridNormal(a: Vec3, b: Vec3, c: Vec3): Vec3 {
  const ux = b[0] - a[0], uy = b[1] - a[1], uz = b[2] - a[2];
  const vx = c[0] - a[0], vy = c[1] - a[1], vz = c[2] - a[2];
  let x = uy * vz - uz * vy, y = uz * vx - ux * vz, z = ux * vy - uy * vx;
  const terms = abs(uy * vz) + abs(uz * vy) + abs(uz * vx) + abs(ux * vz) + abs(ux * vy) + abs(uy * vx);
  if (terms > MOST_CANCELLED * (abs(x) + abs(y) + abs(z))) {
    const exact = exactNormal(a, b, c);
    x = Number(exact[0]); y = Number(exact[1]); z = Number(exact[2]);
  }
  return [x, y, z];
}

/** Whether `p` is strictly outside the triangle's plane. Doubles answer unless rounding could change the sign. */
// prettier-ignore
export function isAbove(p: Vec3, facet: Facet<Vertex>): boolean {
  const { normal } = facet, a = facet.a.at, x = p[0] - a[0], y = p[1] - a[1], z = p[2] - a[2];
  const height = normal[0] * x + normal[1] * y + normal[2] * z;
  const rounding = 4 * MOST_CANCELLED * Number.EPSILON * (abs(normal[0]) + abs(normal[1]) + abs(normal[2])) * max(abs(x), abs(y), abs(z));
  if (abs(height) > rounding) return height > 0;
  // By far the most common tie, and one that needs no arithmetic: the plane and the point share a coordinate.
  for (let i = 0; i < 3; i++) if (p[i] === a[i] && p[i] === facet.b.at[i] && p[i] === facet.c.at[i]) return false;
  return sideOfPlane(p, (facet.exact ??= exactPlane(a, facet.b.at, facet.c.at))) > 0;
}
