import { EPSILON } from "../../../explain/routines/basics.ts";
import type { Ray, Triangle } from "../../../explain/routines/shapes.ts";
import { cross, dot, length, sub, type Vec3 } from "../../../vector.ts";

/** Each is told what the method has just worked out, and whether it stops there. */
export interface MollerTrumboreSteps {
  edges(): void;
  determinant(h: Vec3, det: number, stops: boolean): void;
  beta(s: Vec3, beta: number, stops: boolean): void;
  gamma(q: Vec3, gamma: number, stops: boolean): void;
  distance(t: number): void;
}

/** Leaves out a ray in the plane, and slivers. */
export function mollerTrumbore(ray: Ray, triangle: Triangle, steps?: MollerTrumboreSteps): boolean {
  const e1 = sub(triangle.b, triangle.a);
  const e2 = sub(triangle.c, triangle.a);
  steps?.edges();

  const h = cross(ray.direction, e2);
  const det = dot(e1, h);
  const tiny = EPSILON * length(e1) * length(e2);
  steps?.determinant(h, det, Math.abs(det) <= tiny);
  if (Math.abs(det) <= tiny) return false;

  const s = sub(ray.origin, triangle.a);
  const beta = dot(s, h) / det;
  steps?.beta(s, beta, beta < 0 || beta > 1);
  if (beta < 0 || beta > 1) return false;

  const q = cross(s, e1);
  const gamma = dot(ray.direction, q) / det;
  steps?.gamma(q, gamma, gamma < 0 || beta + gamma > 1);
  if (gamma < 0 || beta + gamma > 1) return false;

  const t = dot(e2, q) / det;
  steps?.distance(t);
  return t >= 0;
}
