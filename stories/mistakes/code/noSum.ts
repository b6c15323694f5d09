import type {
  Ray,
  Triangle,
} from "../../../src/geometry/index.ts";
import { planeHit, weights } from "./helpers.ts";

export function faulty(ray: Ray, tri: Triangle): boolean {
  const p = planeHit(ray, tri);
  if (!p) return false;
  const [beta, gamma] = weights(p, tri);
  if (beta < 0 || gamma < 0) return false;
  return beta <= 1 && gamma <= 1;
}

export function mended(ray: Ray, tri: Triangle): boolean {
  const p = planeHit(ray, tri);
  if (!p) return false;
  const [beta, gamma] = weights(p, tri);
  if (beta < 0 || gamma < 0) return false;
  return beta + gamma <= 1;
}
