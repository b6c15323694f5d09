export type Vec3 = readonly [x: number, y: number, z: number];
export type Vec3Input = Vec3 | { readonly x: number; readonly y: number; readonly z: number };

export const ORIGIN: Vec3 = [0, 0, 0];

export const add = (u: Vec3, v: Vec3): Vec3 => [u[0] + v[0], u[1] + v[1], u[2] + v[2]];
export const sub = (u: Vec3, v: Vec3): Vec3 => [u[0] - v[0], u[1] - v[1], u[2] - v[2]];
export const scale = (v: Vec3, k: number): Vec3 => [v[0] * k, v[1] * k, v[2] * k];
export const negate = (v: Vec3): Vec3 => [0 - v[0], 0 - v[1], 0 - v[2]];
export const dot = (u: Vec3, v: Vec3): number => u[0] * v[0] + u[1] * v[1] + u[2] * v[2];
export const length = (v: Vec3): number => Math.sqrt(dot(v, v));
export const distance = (p: Vec3, q: Vec3): number => length(sub(p, q));
export const midpoint = (p: Vec3, q: Vec3): Vec3 => scale(add(p, q), 0.5);

export const cross = (u: Vec3, v: Vec3): Vec3 => [
  u[1] * v[2] - u[2] * v[1],
  u[2] * v[0] - u[0] * v[2],
  u[0] * v[1] - u[1] * v[0],
];

/** The point `t` times `direction` away from `p`. */
export const along = (p: Vec3, direction: Vec3, t: number): Vec3 => [
  p[0] + direction[0] * t,
  p[1] + direction[1] * t,
  p[2] + direction[2] * t,
];

/** (p − from) · direction, without making the vector between. */
export const heightAbove = (p: Vec3, from: Vec3, direction: Vec3): number =>
  (p[0] - from[0]) * direction[0] + (p[1] - from[1]) * direction[1] + (p[2] - from[2]) * direction[2];

/** `v` at length 1, or `null` for the zero vector, which has no direction. */
export function unit(v: Vec3): Vec3 | null {
  // Dividing by the largest coordinate first keeps the squares from overflowing or vanishing.
  const largest = maxAbs(v);
  if (largest === 0) return null;
  const x = v[0] / largest;
  const y = v[1] / largest;
  const z = v[2] / largest;
  const size = Math.sqrt(x * x + y * y + z * z);
  return [x / size + 0, y / size + 0, z / size + 0];
}

/** `v` at length 1. The zero vector has no direction, and stays as it is. */
export function normalize(v: Vec3): Vec3 {
  const size = length(v);
  return size > 0 ? [v[0] / size, v[1] / size, v[2] / size] : v;
}

/** `v` or its opposite, whichever points along `towards`. */
export const facing = (v: Vec3, towards: Vec3): Vec3 => (dot(v, towards) < 0 ? negate(v) : v);

/** Some unit vector at right angles to `v`. */
export function perpendicular(v: Vec3): Vec3 {
  return unit(Math.abs(v[0]) > Math.abs(v[2]) ? [-v[1], v[0], 0] : [0, -v[2], v[1]]) ?? [1, 0, 0];
}

/** The largest absolute coordinate of a vector. */
export const maxAbs = (v: Vec3): number => Math.max(Math.abs(v[0]), Math.abs(v[1]), Math.abs(v[2]));

/** What is left of `v` without its part along the unit vector `u`. */
export function reject(v: Vec3, u: Vec3): Vec3 {
  return along(v, u, -dot(v, u));
}

/**
 * The direction of u × v for a unit `u`, or `null` where that is zero. For nearly parallel vectors the
 * plain cross product is mostly rounding; with `v` straightened first, it stays at right angles to both.
 */
export const commonNormal = (u: Vec3, v: Vec3): Vec3 | null => unit(cross(u, reject(v, u)));

/** The centre of some points, as a running mean, which is exact where they are all the same. */
export const mean = (points: readonly Vec3[]): Vec3 =>
  points.reduce((centre, p, i) => along(centre, sub(p, centre), 1 / (i + 1)));

/** The first of some items, at least one, whose measure is greatest. */
export function greatest<T>(items: readonly T[], measure: (item: T) => number): T {
  let best = items[0] as T;
  let most = -Infinity;
  for (const item of items) {
    const value = measure(item);
    if (value > most) {
      most = value;
      best = item;
    }
  }
  return best;
}

/** The item with the least score; of equals, the first. There must be one. */
export const least = <T>(items: readonly T[], score: (item: T) => number): T =>
  items.reduce((best, item) => (score(item) < score(best) ? item : best));

export const clamp = (x: number, low: number, high: number): number => Math.min(Math.max(x, low), high);
