import type {
  Plane,
  Sphere,
} from "../../../src/geometry/index.ts";
import { dot } from "../../../src/geometry/vector.ts";

export function faulty(s: Sphere, plane: Plane): boolean {
  // The plane is the points p with n · p = d.
  const { normal: n, distance: d } = plane;
  const height = dot(n, s.center) + d;
  return Math.abs(height) <= s.radius;
}

export function mended(s: Sphere, plane: Plane): boolean {
  // The plane is the points p with n · p = d.
  const { normal: n, distance: d } = plane;
  const height = dot(n, s.center) - d;
  return Math.abs(height) <= s.radius;
}
