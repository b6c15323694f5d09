import type {
  Point,
  Triangle,
} from "../../../src/geometry/index.ts";
import {
  cross,
  dot,
  length,
  sub,
} from "../../../src/geometry/vector.ts";

export function faulty(
  { position: p }: Point,
  { a, b, c }: Triangle,
): boolean {
  const u = cross(sub(b, p), sub(c, p));
  const v = cross(sub(c, p), sub(a, p));
  const w = cross(sub(a, p), sub(b, p));
  return dot(u, v) >= 0 && dot(u, w) >= 0;
}

export function mended(
  { position: p }: Point,
  { a, b, c }: Triangle,
): boolean {
  const u = cross(sub(b, p), sub(c, p));
  const v = cross(sub(c, p), sub(a, p));
  const w = cross(sub(a, p), sub(b, p));
  const n = cross(sub(b, a), sub(c, a));
  const height = dot(n, sub(p, a)) / length(n);
  const size = Math.max(...[a, b, c].map(length));
  if (Math.abs(height) > 1e-12 * size) return false;
  return [u, v, w].every((part) => dot(part, n) >= 0);
}
