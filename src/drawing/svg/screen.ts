import { flatHull } from "../../geometry/flatHull.ts";
import {
  along,
  cross,
  distance,
  length,
  perpendicular,
  scale,
  sub,
  type Vec3,
} from "../../geometry/vector.ts";
import type { Pixel, Projection } from "../Projection.ts";

/** Paths stop this far outside the picture, so that their cut sides do not show. */
const BLEED = 6;

/** The part of a polygon, or of a segment, on which a linear `height` is not above 0. */
export function keepBelow(points: readonly Vec3[], height: (p: Vec3) => number): readonly Vec3[] {
  const heights = points.map(height);
  if (heights.every((each) => each <= 0)) return points;
  return points.flatMap((p, i) => {
    const next = (i + 1) % points.length;
    const [from, to] = [heights[i]!, heights[next]!];
    const crosses = from <= 0 !== to <= 0 && (points.length > 2 || i === 0);
    return [
      ...(from <= 0 ? [p] : []),
      ...(crosses ? [along(p, sub(points[next]!, p), from / (from - to))] : []),
    ];
  });
}

/** The pixels of what shows of a convex polygon or a segment. */
export function onScreen(view: Projection, points: readonly Vec3[]): Pixel[] {
  let kept: readonly Vec3[] = points.map((p) => view.homogeneous(p));
  [view.width, view.height].forEach((size, axis) => {
    kept = keepBelow(kept, (p) => -BLEED * p[2] - p[axis]!);
    kept = keepBelow(kept, (p) => p[axis]! - (size + BLEED) * p[2]);
  });
  return kept.flatMap(([x, y, w]): Pixel[] => (w > 0 ? [[x / w, y / w]] : []));
}

export function hullOf(pixels: readonly Pixel[]): Pixel[] {
  if (pixels.length < 3) return [];
  const corners = flatHull(
    pixels.map(([x, y]) => [x, y, 0]),
    [0, 0, 1],
    0.08,
  );
  return corners.map(([x, y]) => [x, y]);
}

/** The corners of a polygon that stands for a circle with the spokes `u` and `v`, to within `error` pixels. */
export function circle(view: Projection, center: Vec3, u: Vec3, v: Vec3, error = 0.12): Vec3[] {
  const pixels = length(u) / Math.abs(view.pixelSize(center));
  const count = Math.min(128, Math.max(8, Math.ceil(Math.PI * Math.sqrt(pixels / (2 * error)) || 0)));
  return Array.from({ length: count }, (_, i) => {
    const turn = (2 * Math.PI * i) / count;
    return along(along(center, u, Math.cos(turn)), v, Math.sin(turn));
  });
}

/** The circle in which the lines of sight graze a ball. In perspective it is nearer and smaller than the equator. */
export function silhouette(view: Projection, center: Vec3, radius: number, error?: number): Pixel[] {
  const share = view.isParallel ? 0 : radius / distance(center, view.position);
  if (!(share < 1)) return [];
  const towards = view.towardsEye(center);
  const size = radius * Math.sqrt(1 - share * share);
  const u = perpendicular(towards);
  const middle = along(center, towards, radius * share);
  return onScreen(view, circle(view, middle, scale(u, size), scale(cross(towards, u), size), error));
}

/** As GLSL's `1 - smoothstep(from, 1, t)`, by which WebGL fades things out. */
export function fading(t: number, from = 1): number {
  if (from >= 1) return 1;
  const x = Math.min(1, Math.max(0, (t - from) / (1 - from)));
  return 1 - x * x * (3 - 2 * x);
}
