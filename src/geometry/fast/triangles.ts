import { inContact } from "../contact/convex.ts";
import type { Triangle } from "../shapes.ts";
import type { Vec3 } from "../vector.ts";
import { MARGIN } from "./margin.ts";

const { abs } = Math;

const UNCLEAR = -1;
const ALL_BELOW = 0b000;
const ALL_ABOVE = 0b111;

/** Which corners of `other` are above the plane of `base`, as bits 1, 2 and 4 for a, b and c. */
// prettier-ignore
function cornersAbove(base: Triangle, other: Triangle): number {
  const x = base.a[0], y = base.a[1], z = base.a[2];
  const ex = base.b[0] - x, ey = base.b[1] - y, ez = base.b[2] - z;
  const fx = base.c[0] - x, fy = base.c[1] - y, fz = base.c[2] - z;
  const ax = other.a[0] - x, ay = other.a[1] - y, az = other.a[2] - z;
  const bx = other.b[0] - x, by = other.b[1] - y, bz = other.b[2] - z;
  const cx = other.c[0] - x, cy = other.c[1] - y, cz = other.c[2] - z;
  const nx = ey * fz - ez * fy, ny = ez * fx - ex * fz, nz = ex * fy - ey * fx;
  const a = nx * ax + ny * ay + nz * az, b = nx * bx + ny * by + nz * bz, c = nx * cx + ny * cy + nz * cz;

  const e = abs(ex) + abs(ey) + abs(ez), f = abs(fx) + abs(fy) + abs(fz);
  const offsets = abs(ax) + abs(ay) + abs(az) + abs(bx) + abs(by) + abs(bz) + abs(cx) + abs(cy) + abs(cz);
  const margin = MARGIN * e * f * (abs(x) + abs(y) + abs(z) + e + f + offsets);
  if (abs(a) <= margin || abs(b) <= margin || abs(c) <= margin) return UNCLEAR;
  return Number(a > 0) | (Number(b > 0) << 1) | (Number(c > 0) << 2);
}

/**
 * Each triangle cuts the line that the two planes share in an interval. With p and s alone above the other's
 * plane, the intervals end on the edges pq, pr, st and su, and two signed volumes put those ends in order.
 */
// prettier-ignore
function cutsOverlap(p: Vec3, q: Vec3, r: Vec3, s: Vec3, t: Vec3, u: Vec3): boolean | null {
  const x = s[0] - p[0], y = s[1] - p[1], z = s[2] - p[2];
  const qx = q[0] - p[0], qy = q[1] - p[1], qz = q[2] - p[2], rx = r[0] - p[0], ry = r[1] - p[1], rz = r[2] - p[2];
  const tx = t[0] - s[0], ty = t[1] - s[1], tz = t[2] - s[2], ux = u[0] - s[0], uy = u[1] - s[1], uz = u[2] - s[2];
  const before = x * (ty * qz - tz * qy) + y * (tz * qx - tx * qz) + z * (tx * qy - ty * qx);
  const after = x * (ry * uz - rz * uy) + y * (rz * ux - rx * uz) + z * (rx * uy - ry * ux);

  const e = abs(qx) + abs(qy) + abs(qz) + abs(rx) + abs(ry) + abs(rz);
  const f = abs(tx) + abs(ty) + abs(tz) + abs(ux) + abs(uy) + abs(uz);
  const margin = MARGIN * e * f * (abs(p[0]) + abs(p[1]) + abs(p[2]) + abs(x) + abs(y) + abs(z) + e + f);
  if (before > margin || after > margin) return false;
  return before < -margin && after < -margin ? true : null;
}

/** For each pattern of bits: the corner that is alone on its side, and whether that side is below. */
const LONE_CORNER = [0, 0, 1, 2, 2, 1, 0];
const LONE_IS_BELOW = [false, false, false, true, false, true, true];

const corner = ({ a, b, c }: Triangle, i: number): Vec3 => (i % 3 === 0 ? a : i % 3 === 1 ? b : c);

/** Guigue and Devillers' test: each triangle must cross the other's plane, and the two cuts must overlap. */
// prettier-ignore
export function triangleTriangle(a: Triangle, b: Triangle): boolean {
  const sidesB = cornersAbove(a, b);
  if (sidesB === ALL_BELOW || sidesB === ALL_ABOVE) return false;
  const sidesA = cornersAbove(b, a);
  if (sidesA === ALL_BELOW || sidesA === ALL_ABOVE) return false;
  if (sidesA === UNCLEAR || sidesB === UNCLEAR) return inContact(a, b);

  // Winding a triangle the other way turns its plane over, which puts the other's lone corner above it.
  const i = LONE_CORNER[sidesA]!, turnA = LONE_IS_BELOW[sidesB] ? 2 : 1;
  const j = LONE_CORNER[sidesB]!, turnB = LONE_IS_BELOW[sidesA] ? 2 : 1;
  return cutsOverlap(
    corner(a, i), corner(a, i + turnA), corner(a, i + 2 * turnA),
    corner(b, j), corner(b, j + turnB), corner(b, j + 2 * turnB),
  ) ?? inContact(a, b);
}
