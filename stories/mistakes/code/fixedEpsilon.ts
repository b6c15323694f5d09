import type {
  Ray,
  Triangle,
} from "../../../src/geometry/index.ts";
import {
  cross,
  dot,
  length,
  sub,
} from "../../../src/geometry/vector.ts";
import { planeHit, weights } from "./helpers.ts";

export function faulty(ray: Ray, tri: Triangle): boolean {
  const ab = sub(tri.b, tri.a);
  const ac = sub(tri.c, tri.a);
  const det = dot(ab, cross(ray.direction, ac));
  const epsilon = 1e-6;
  if (Math.abs(det) <= epsilon) return false;
  const p = planeHit(ray, tri);
  if (!p) return false;
  const [beta, gamma] = weights(p, tri);
  return beta >= 0 && gamma >= 0 && beta + gamma <= 1;
}

export function mended(ray: Ray, tri: Triangle): boolean {
  const ab = sub(tri.b, tri.a);
  const ac = sub(tri.c, tri.a);
  const det = dot(ab, cross(ray.direction, ac));
  const epsilon = 1e-12 * length(ab) * length(ac);
  if (Math.abs(det) <= epsilon) return false;
  const p = planeHit(ray, tri);
  if (!p) return false;
  const [beta, gamma] = weights(p, tri);
  return beta >= 0 && gamma >= 0 && beta + gamma <= 1;
}
