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
  const outline = flatHull(
    flat.map(({ at }) => at),
    normal,
    apart,
  );
  const corners = outline.map((corner) =>
    greatest(
      flat.filter(({ at }) => distance(at, corner) <= 2 * apart),
      ({ point }) => -point.distance,
    ),
  );

  const least = greatest(points, (point) => -point.distance).distance;
  const deepest = (among: typeof flat): typeof flat =>
    among.filter(({ point }) => point.distance <= least + 4 * tolerance);
  const middle = mean(outline);
  const first = deepest(corners)[0] ?? greatest(deepest(flat), ({ at }) => distance(at, middle));
  const second = greatest(corners, ({ at }) => distance(at, first.at));
  if (distance(first.at, second.at) <= 2 * apart) return [first.point];

  const chosen = [first, second];
  while (chosen.length < 4) {
    const options = chosen.map((from, i) => {
      const outward = cross(sub(chosen[(i + 1) % chosen.length]!.at, from.at), normal);
      const areaWith = ({ at }: typeof first): number => dot(sub(at, from.at), outward);
      const corner = greatest(corners, areaWith);
      const area = areaWith(corner);
      return {
        after: i,
        corner,
        area: area > apart * length(outward) && !chosen.includes(corner) ? area : 0,
      };
    });
    const { after, corner, area } = greatest(options, (option) => option.area);
    if (area === 0) break;
    chosen.splice(after + 1, 0, corner);
  }
  return chosen.map(({ point }) => point);
}
