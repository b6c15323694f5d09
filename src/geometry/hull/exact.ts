import type { Vec3 } from "../vector.ts";

// Planes through points of the grid, in whole numbers of any length. Slow, and kept for the close calls.

const exactOffset = (from: Vec3, to: Vec3): bigint[] => [
  BigInt(to[0]) - BigInt(from[0]),
  BigInt(to[1]) - BigInt(from[1]),
  BigInt(to[2]) - BigInt(from[2]),
];

export function exactNormal(a: Vec3, b: Vec3, c: Vec3): bigint[] {
  const [u, v] = [exactOffset(a, b), exactOffset(a, c)];
  return [u[1]! * v[2]! - u[2]! * v[1]!, u[2]! * v[0]! - u[0]! * v[2]!, u[0]! * v[1]! - u[1]! * v[0]!];
}

/** A normal n, and then n · p for the plane's own points. */
export function exactPlane(a: Vec3, b: Vec3, c: Vec3): bigint[] {
  const normal = exactNormal(a, b, c);
  return [normal[0]!, normal[1]!, normal[2]!, exactDot(a, normal)];
}

const exactDot = (p: Vec3, n: readonly bigint[]): bigint =>
  n[0]! * BigInt(p[0]) + n[1]! * BigInt(p[1]) + n[2]! * BigInt(p[2]);

export function sideOfPlane(p: Vec3, plane: readonly bigint[]): number {
  const height = exactDot(p, plane);
  return height > plane[3]! ? 1 : height < plane[3]! ? -1 : 0;
}

/** 1 if `p` is above the triangle, −1 if below, 0 if in its plane. */
export const exactSide = (p: Vec3, a: Vec3, b: Vec3, c: Vec3): number => sideOfPlane(p, exactPlane(a, b, c));
