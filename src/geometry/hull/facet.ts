import { maxAbs, type Vec3 } from "../vector.ts";

// Growing a polytope asks one thing over and over: is this point above that triangle? One answer that rounding
// gets wrong can tear the surface. So points are moved to a fine grid, and on whole numbers it is answered exactly.

/** The grid's step for coordinates of about this size: a power of two, some 1e-15 of it. */
export const gridStep = (size: number): number => 2 ** (Math.floor(Math.log2(size)) - 49) || Number.MIN_VALUE;

export const onGrid = (p: Vec3, step: number): Vec3 => [
  Math.round(p[0] / step),
  Math.round(p[1] / step),
  Math.round(p[2] / step),
];

export interface Vertex {
  /** In steps of the grid. */
  readonly at: Vec3;
}

/** A triangle of a polytope's surface. */
export interface Facet<V extends Vertex> {
  /** Anticlockwise from outside. */
  readonly corners: readonly [V, V, V];
  /** Neighbour i lies across the edge from corner i to the next. */
  readonly neighbours: Facet<V>[];
  /** Outward, and twice the triangle's area long. */
  readonly normal: Vec3;
  /** The size of the terms that each coordinate of `normal` was summed from, which bounds its rounding. */
  readonly terms: Vec3;
  removed: boolean;
}

const { abs } = Math;

const exactOffset = (from: Vec3, to: Vec3): bigint[] => to.map((x, i) => BigInt(x) - BigInt(from[i]!));

function exactNormal(a: Vec3, b: Vec3, c: Vec3): bigint[] {
  const [u, v] = [exactOffset(a, b), exactOffset(a, c)];
  return [u[1]! * v[2]! - u[2]! * v[1]!, u[2]! * v[0]! - u[0]! * v[2]!, u[0]! * v[1]! - u[1]! * v[0]!];
}

// prettier-ignore
export function facet<V extends Vertex>(a: V, b: V, c: V): Facet<V> {
  const ux = b.at[0] - a.at[0], uy = b.at[1] - a.at[1], uz = b.at[2] - a.at[2];
  const vx = c.at[0] - a.at[0], vy = c.at[1] - a.at[1], vz = c.at[2] - a.at[2];
  let normal: Vec3 = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
  let terms: Vec3 = [abs(uy * vz) + abs(uz * vy), abs(uz * vx) + abs(ux * vz), abs(ux * vy) + abs(uy * vx)];
  // On a sliver the terms all but cancel, and what is left would be mostly rounding.
  if (maxAbs(terms) > 32 * maxAbs(normal)) {
    const exact = exactNormal(a.at, b.at, c.at);
    normal = [Number(exact[0]), Number(exact[1]), Number(exact[2])];
    terms = [abs(normal[0]), abs(normal[1]), abs(normal[2])];
  }
  return { corners: [a, b, c], neighbours: [], normal, terms, removed: false };
}

/** Whether `p` is strictly outside the facet's plane. Doubles answer unless their rounding could change the sign. */
// prettier-ignore
export function isAbove(p: Vec3, { corners, normal, terms }: Facet<Vertex>): boolean {
  const a = corners[0].at, x = p[0] - a[0], y = p[1] - a[1], z = p[2] - a[2];
  const height = normal[0] * x + normal[1] * y + normal[2] * z;
  const rounding = 4 * Number.EPSILON * (terms[0] * abs(x) + terms[1] * abs(y) + terms[2] * abs(z));
  if (abs(height) >= rounding) return height > 0;
  const n = exactNormal(a, corners[1].at, corners[2].at), offset = exactOffset(a, p);
  return n[0]! * offset[0]! + n[1]! * offset[1]! + n[2]! * offset[2]! > 0n;
}
