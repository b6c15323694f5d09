import type { Hull } from "../../../src/geometry/index.ts";
import { dot } from "../../../src/geometry/vector.ts";
import { grow, supportOf } from "./helpers.ts";

export function faulty(a: Hull, b: Hull): boolean {
  let near = grow([], supportOf(a, b, [1, 1, 1]));
  // The limit is only here to save this page.
  for (let round = 0; round < 200; round++) {
    const w = supportOf(a, b, near.direction);
    const reach = dot(w, near.direction);
    if (reach < 0) return false;
    near = grow(near.points, w);
    if (near.points.length === 4) return true;
  }
  return false;
}

export function mended(a: Hull, b: Hull): boolean {
  let near = grow([], supportOf(a, b, [1, 1, 1]));
  // A limit is still wise.
  for (let round = 0; round < 200; round++) {
    const w = supportOf(a, b, near.direction);
    const reach = dot(w, near.direction);
    if (reach < 0) return false;
    if (reach + near.distance <= 0) return true;
    near = grow(near.points, w);
    if (near.points.length === 4) return true;
  }
  return false;
}
