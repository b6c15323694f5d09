import { TOLERANCE } from "../../geometry/tolerance.ts";
import { cross, dot, length, scale, sub, type Vec3 } from "../../geometry/vector.ts";

export function planeThrough(a: Vec3, b: Vec3, c: Vec3): { n: Vec3; d: number; area: number } | null {
  const ab = sub(b, a);
  const ac = sub(c, a);
  const product = cross(ab, ac);

  // Against the edges' own size, so that a small triangle is not taken for a flat one.
  const size = length(product);
  if (size <= TOLERANCE * Math.max(dot(ab, ab), dot(ac, ac))) return null;

  const n = scale(product, 1 / size);
  return { n, d: dot(n, a), area: size / 2 };
}
