import type {
  Plane,
  Ray,
} from "../../../src/geometry/index.ts";
import { dot } from "../../../src/geometry/vector.ts";

export function faulty(ray: Ray, plane: Plane): boolean {
  const { normal: n, distance: d } = plane;
  const toGo = d - dot(n, ray.origin);
  const rate = dot(n, ray.direction);
  if (rate === 0) return toGo === 0;
  const t = toGo / rate;
  return Number.isFinite(t);
}

export function mended(ray: Ray, plane: Plane): boolean {
  const { normal: n, distance: d } = plane;
  const toGo = d - dot(n, ray.origin);
  const rate = dot(n, ray.direction);
  if (rate === 0) return toGo === 0;
  const t = toGo / rate;
  return Number.isFinite(t) && t >= 0;
}
