import { add, dot, length, negate, normalize, scale, type Vec3 } from "../../vector.ts";

export const ORIGIN: Vec3 = [0, 0, 0];

/** `v` at length 1, or `null` for the zero vector, which has no direction. */
export function unit(v: Vec3): Vec3 | null {
  const u = normalize(v);
  return length(u) > 0 ? u : null;
}

export const mean = (points: readonly Vec3[]): Vec3 => scale(points.reduce(add), 1 / points.length);

/** `v` or its opposite, whichever points along `towards`. */
export const facing = (v: Vec3, towards: Vec3): Vec3 => (dot(v, towards) < 0 ? negate(v) : v);

/** The first of the items with the lowest score. */
export const least = <T>(items: readonly T[], score: (item: T) => number): T =>
  items.reduce((best, item) => (score(item) < score(best) ? item : best));
