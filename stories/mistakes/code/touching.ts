import type {
  AABB,
  Sphere,
} from "../../../src/geometry/index.ts";
import {
  add,
  dot,
  sub,
} from "../../../src/geometry/vector.ts";

export function faulty(a: Sphere, b: Sphere): boolean {
  const d = sub(b.center, a.center);
  const reach = a.radius + b.radius;
  return dot(d, d) < reach * reach;
}

export function mended(a: Sphere, b: Sphere): boolean {
  const d = sub(b.center, a.center);
  const reach = a.radius + b.radius;
  return dot(d, d) <= reach * reach;
}

export function boxes(a: AABB, b: AABB): boolean {
  const d = sub(b.center, a.center);
  const reach = add(a.halfSize, b.halfSize);
  return reach.every((r, i) => Math.abs(d[i]!) <= r);
}
