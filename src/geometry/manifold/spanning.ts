import { flatHull } from "../flatHull.ts";
import type { ManifoldPoint } from "../results.ts";
import { cross, distance, dot, greatest, length, mean, reject, sub, type Vec3 } from "../vector.ts";

/**
 * At most four of the points, anticlockwise about the normal: the deepest, the one furthest from it, and twice the
 * one that adds the most area.
 */
export function spanning(points: readonly ManifoldPoint[], normal: Vec3, tolerance: number): ManifoldPoint[] {
  const flat = points.map((point) => ({ point, at: reject(sub(point.pointA, points[0]!.pointA), normal) }));
  // Points that are merely cut at a slightly different place are one point.
  const apart = 100 * tolerance;
  const places = flat.map(({ at }) => at);
  const outline = flatHull(places, normal, apart);
  const least = greatest(points, (point) => -point.distance).distance;
  const deepest = flat.filter(({ point }) => point.distance <= least + 4 * tolerance);
  const middle = mean(outline);
  const first = greatest(deepest, ({ at }) => distance(at, middle));
  const second = greatest(outline, (at) => distance(at, first.at));
  if (distance(first.at, second) <= 2 * apart) return [first.point];

  const chosen = [first.at, second];
  while (chosen.length < 4) {
    const options = chosen.map((from, i) => {
      const outward = cross(sub(chosen[(i + 1) % chosen.length]!, from), normal);
      const areaWith = (at: Vec3): number => dot(sub(at, from), outward);
      const corner = greatest(outline, areaWith);
      const area = areaWith(corner);
      const isNew = chosen.every((at) => distance(at, corner) > 2 * apart);
      return { after: i, corner, area: area > apart * length(outward) && isNew ? area : 0 };
    });
    const { after, corner, area } = greatest(options, (option) => option.area);
    if (area === 0) break;
    chosen.splice(after + 1, 0, corner);
  }
  // Seen along the normal, one point may hide another.
  const deepestAt = (place: Vec3): ManifoldPoint =>
    greatest(flat, ({ at, point }) => (distance(at, place) <= 2 * apart ? -point.distance : -Infinity)).point;
  return [first.point, ...chosen.slice(1).map(deepestAt)];
}
