import { barycentric, type Triangle } from "../../../geometry/index.ts";
import { TOLERANCE } from "../../../geometry/precision.ts";
import { dot, type Vec3 } from "../../../vector.ts";

/** Where an agent stands. */
export interface Footing {
  readonly triangle: Triangle;
  readonly weights: Vec3;
  readonly position: Vec3;
}

/** A point as a map shows it, without its height. */
export const flat = ([x, , z]: Vec3): Vec3 => [x, 0, z];

export function weightsFromAbove(triangle: Triangle, p: Vec3): Vec3 {
  const { a, b, c } = triangle;
  // Only an upright triangle is flattened to a line, and no floor is upright.
  return barycentric({ ...triangle, a: flat(a), b: flat(b), c: flat(c) }, flat(p))!;
}

export function standOn(triangle: Triangle, p: Vec3): Footing {
  const { a, b, c } = triangle;
  const weights = weightsFromAbove(triangle, p);
  const height = dot(weights, [a[1], b[1], c[1]]);
  return { triangle, weights, position: [p[0], height, p[2]] };
}

export function locate(mesh: readonly Triangle[], p: Vec3): Footing | null {
  for (const triangle of mesh) {
    const footing = standOn(triangle, p);
    if (footing.weights.every((weight) => weight >= -TOLERANCE)) return footing;
  }
  return null;
}
