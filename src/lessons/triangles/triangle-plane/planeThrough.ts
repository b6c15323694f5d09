import { TOLERANCE } from "../../../geometry/precision.ts";
import { cross, dot, length, scale, sub, type Vec3 } from "../../../vector.ts";

type Found = { n: Vec3; d: number; area: number };

export function planeThrough(a: Vec3, b: Vec3, c: Vec3): Found | null {
  const ab = sub(b, a);
  const ac = sub(c, a);
  const product = cross(ab, ac);

  // Relative to the edges: a small triangle is not a flat one.
  const size = length(product);
  if (size <= TOLERANCE * Math.max(dot(ab, ab), dot(ac, ac))) return null;

  const n = scale(product, 1 / size);
  return { n, d: dot(n, a), area: size / 2 };
}
