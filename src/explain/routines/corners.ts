import { add, dot, negate, sub, type Vec3 } from "../../geometry/vector.ts";
import { toWorld } from "./frames.ts";
import type { AABB, Hull, OBB } from "./shapes.ts";

export function worldPoints(hull: Hull): Vec3[] {
  const all: Vec3[] = [];
  for (const p of hull.points) all.push(toWorld(hull.position, hull.axes, p));
  return all;
}

export function aabbCorners(box: AABB): Vec3[] {
  const h = box.halfSize;
  const corners: Vec3[] = [];
  for (const x of [-h[0], h[0]])
    for (const y of [-h[1], h[1]]) for (const z of [-h[2], h[2]]) corners.push(add(box.center, [x, y, z]));
  return corners;
}

export function obbCorners(box: OBB): Vec3[] {
  const h = box.halfSize;
  const corners: Vec3[] = [];
  for (const x of [-h[0], h[0]])
    for (const y of [-h[1], h[1]])
      for (const z of [-h[2], h[2]]) corners.push(toWorld(box.center, box.axes, [x, y, z]));
  return corners;
}

/** The support point: the one that is furthest along d. */
export function furthest(points: readonly Vec3[], d: Vec3): Vec3 {
  let best = points[0]!;
  for (const p of points) if (dot(p, d) > dot(best, d)) best = p;
  return best;
}

/** The point of A - B that is furthest along d. A - B itself is never built. */
export function support(a: readonly Vec3[], b: readonly Vec3[], d: Vec3): Vec3 {
  return sub(furthest(a, d), furthest(b, negate(d)));
}
