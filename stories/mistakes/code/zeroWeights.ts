import type {
  Ray,
  Triangle,
} from "../../../src/geometry/index.ts";
import { planeHit, weights } from "./helpers.ts";

export function faulty(ray: Ray, tri: Triangle): boolean {
  const p = planeHit(ray, tri);
  if (!p) return false;
  const [beta, gamma] = [0, 0];
  weights(p, tri);
  return beta >= 0 && gamma >= 0 && beta + gamma <= 1;
}

export function mended(ray: Ray, tri: Triangle): boolean {
  const p = planeHit(ray, tri);
  if (!p) return false;
  const [beta, gamma] = weights(p, tri);
  return beta >= 0 && gamma >= 0 && beta + gamma <= 1;
}
