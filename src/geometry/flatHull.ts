import { cross, distance, dot, greatest, mean, sub, unit, type Vec3 } from "./vector.ts";

/**
 * The corners of the convex hull of points in one plane, anticlockwise about its `normal`: just one or two
 * where the hull is a point or a segment. Each side is split at the point furthest outside it (quickhull).
 */
export function flatHull(points: readonly Vec3[], normal: Vec3, tolerance: number): Vec3[] {
  const start = greatest(points, (p) => distance(p, points[0]!));
  const end = greatest(points, (p) => distance(p, start));
  if (distance(start, end) <= tolerance) return [mean(points)];

  function cornersBetween(from: Vec3, to: Vec3, among: readonly Vec3[]): Vec3[] {
    const outward = cross(unit(sub(to, from))!, normal);
    const height = (p: Vec3): number => dot(sub(p, from), outward);
    const outside = among.filter((p) => height(p) > tolerance);
    if (outside.length === 0) return [];
    // Of a row of equally high points only the ends are corners, so the nearest to `from` is taken.
    const top = height(greatest(outside, height));
    const corner = greatest(
      outside.filter((p) => height(p) >= top - tolerance),
      (p) => -dot(p, sub(to, from)),
    );
    const rest = outside.filter((p) => distance(p, corner) > tolerance);
    return [...cornersBetween(from, corner, rest), corner, ...cornersBetween(corner, to, rest)];
  }

  return [start, ...cornersBetween(start, end, points), end, ...cornersBetween(end, start, points)];
}
