import {
  along,
  cross,
  distance,
  dot,
  greatest,
  negate,
  perpendicular,
  reject,
  sub,
  unit,
  type Vec3,
} from "./vector.ts";

/** Sutherland and Hodgman's step: the part of a polygon that is at most `limit` beyond `through`. */
function cut(polygon: readonly Vec3[], through: Vec3, outward: Vec3, limit: number): Vec3[] {
  const heights = polygon.map((p) => dot(sub(p, through), outward));
  const kept: Vec3[] = [];
  polygon.forEach((p, i) => {
    const next = (i + 1) % polygon.length;
    const [from, to] = [heights[i]!, heights[next]!];
    if (from <= limit) kept.push(p);
    if (from <= limit === to <= limit) return;
    // Cut on the plane itself where the edge reaches it, so that round numbers stay round.
    const share = Math.max(0, Math.min(1, from / (from - to)));
    kept.push(along(p, sub(polygon[next]!, p), share));
  });
  return kept;
}

/**
 * The part of `subject` that lies over the window with these `corners`, seen along the unit vector `normal`. Both are
 * convex polygons, segments or points, and the window runs anticlockwise about `normal`.
 */
export function clip(
  subject: readonly Vec3[],
  corners: readonly Vec3[],
  normal: Vec3,
  tolerance: number,
): readonly Vec3[] {
  const start = greatest(corners, (p) => distance(p, corners[0]!));
  const end = greatest(corners, (p) => distance(p, start));
  const line = unit(reject(sub(end, start), normal)) ?? perpendicular(normal);
  const side = cross(line, normal);
  let kept = subject;
  // A rectangle around the window comes first. It closes a segment, and stops the tolerance lengthening a sharp tip.
  for (const outward of [line, negate(line), side, negate(side)])
    kept = cut(
      kept,
      greatest(corners, (p) => dot(p, outward)),
      outward,
      tolerance,
    );
  if (corners.length < 3) return kept;
  corners.forEach((p, i) => {
    const outward = unit(cross(sub(corners[(i + 1) % corners.length]!, p), normal));
    if (outward) kept = cut(kept, p, outward, tolerance);
  });
  return kept;
}
