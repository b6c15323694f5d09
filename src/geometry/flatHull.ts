import { cross, distance, dot, mean, sub, unit, type Vec3 } from "./vector.ts";

const farthest = (points: readonly Vec3[], measure: (p: Vec3) => number): Vec3 =>
  points.reduce((best, p) => (measure(p) > measure(best) ? p : best));

/**
 * The corners of the convex hull of points in one plane, anticlockwise about its `normal`: just one or two
 * where the hull is a point or a segment. Each side is split at the point furthest outside it (quickhull).
 */
export function flatHull(points: readonly Vec3[], normal: Vec3, tolerance: number): Vec3[] {
  const start = farthest(points, (p) => distance(p, points[0]!));
  const end = farthest(points, (p) => distance(p, start));
  if (distance(start, end) <= tolerance) return [mean(points)];

  function cornersBetween(from: Vec3, to: Vec3, among: readonly Vec3[]): Vec3[] {
    const outward = cross(unit(sub(to, from))!, normal);
    const height = (p: Vec3): number => dot(sub(p, from), outward);
    const outside = among.filter((p) => height(p) > tolerance);
    if (outside.length === 0) return [];
    // Of a row of equally high points only the ends are corners, so the nearest to `from` is taken.
    const top = height(farthest(outside, height));
    const corner = farthest(
      outside.filter((p) => height(p) >= top - tolerance),
      (p) => -dot(p, sub(to, from)),
    );
    const rest = outside.filter((p) => distance(p, corner) > tolerance);
    return [...cornersBetween(from, corner, rest), corner, ...cornersBetween(corner, to, rest)];
  }

  return [start, ...cornersBetween(start, end, points), end, ...cornersBetween(end, start, points)];
}
