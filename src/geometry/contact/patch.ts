import type { Supported } from "../core/core.ts";
import { flatHull } from "../flatHull.ts";
import { overlay } from "../overlay.ts";
import { add, cross, length, mean, negate, sub, type Vec3 } from "../vector.ts";

/**
 * Where two cores meet face on face, or along an edge, many pairs of points are equally near. These are the corners
 * of that patch, on `a`; none where one pair is nearest: at a single vertex, or where two edges cross. `normal` points from `a` to `b`,
 * and `b` is first moved by `shift`.
 */
export function patchOf(
  a: Supported,
  b: Supported,
  normal: Vec3,
  tolerance: number,
  shift?: Vec3,
): readonly Vec3[] {
  const topA = a.top(normal, tolerance);
  const topB = topA.length > 1 ? b.top(negate(normal), tolerance) : [];
  if (topB.length < 2) return [];
  if (topA.length === 2 && topB.length === 2) {
    const [edgeA, edgeB] = [sub(topA[1]!, topA[0]!), sub(topB[1]!, topB[0]!)];
    if (length(cross(edgeA, edgeB)) > tolerance * (length(edgeA) + length(edgeB))) return [];
  }
  const outline = (points: readonly Vec3[]): Vec3[] => flatHull(points, normal, 2 * tolerance);
  const shared: Vec3[] = [];
  const window = outline(shift ? topB.map((p) => add(p, shift)) : topB);
  overlay([outline(topA)], [window], normal, tolerance, (p) => shared.push(p));
  return shared.length > 0 ? outline(shared) : [];
}

/** The point of `a` amid that patch, or `otherwise` where there is none. */
export function amidPatch(
  a: Supported,
  b: Supported,
  normal: Vec3,
  tolerance: number,
  otherwise: Vec3,
  shift?: Vec3,
): Vec3 {
  const patch = patchOf(a, b, normal, tolerance, shift);
  return patch.length > 0 ? mean(patch) : otherwise;
}
