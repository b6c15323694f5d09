import type { AABB, OBB, Plane, Triangle } from "../../geometry/shapes.ts";
import { add, along, clamp, distance, dot, least, sub, type Vec3 } from "../../geometry/vector.ts";
import type { Draft } from "../context.ts";
import { perAxis, XYZ } from "./basics.ts";
import { closestOnLine } from "./lines.ts";
import { triangleEdges } from "./outline.ts";
import { isInside, unitNormal, type WeightsSteps } from "./triangle.ts";

export type WithinRadiusSteps = { compare(q: Vec3): Draft };

/** Positive on the side that the normal points to. */
export const signedDistance = (plane: Plane, p: Vec3): number => dot(plane.normal, p) - plane.distance;

export type PointAABBSteps = WithinRadiusSteps & {
  bounds(min: Vec3, max: Vec3): Draft;
  clamp(min: Vec3, max: Vec3, q: Vec3): Draft;
};

/** Clamp each coordinate to the box's range. */
export function closestOnAABB(box: AABB, p: Vec3, steps?: PointAABBSteps): Vec3 {
  const min = sub(box.center, box.halfSize);
  const max = add(box.center, box.halfSize);
  steps?.bounds(min, max);

  const q = perAxis((i) => clamp(p[i], min[i], max[i]));
  steps?.clamp(min, max, q);
  return q;
}

export type PointOBBSteps = WithinRadiusSteps & {
  frame(offset: Vec3, local: Vec3): Draft;
  clamp(local: Vec3, clamped: Vec3): Draft;
  world(clamped: Vec3, q: Vec3): Draft;
};

/** In its own frame the box is an AABB: clamp there. */
export function closestOnOBB(box: OBB, p: Vec3, steps?: PointOBBSteps): Vec3 {
  const { center, axes, halfSize: h } = box;
  const offset = sub(p, center);
  const local = perAxis((i) => dot(offset, axes[i]));
  steps?.frame(offset, local);

  const clamped = perAxis((i) => clamp(local[i], -h[i], h[i]));
  steps?.clamp(local, clamped);

  let q = center;
  for (const i of XYZ) q = along(q, axes[i], clamped[i]);
  steps?.world(clamped, q);
  return q;
}

export type PointTriangleSteps = WeightsSteps &
  WithinRadiusSteps & {
    normal(n: Vec3 | null): Draft | null;
    collinear(q: Vec3): Draft;
    drop(n: Vec3, s: number, p: Vec3): Draft | null;
    closest(p: Vec3, q: Vec3): Draft;
  };

/** Straight below o if that is inside the triangle, and else on an edge. */
export function closestOnTriangle(
  triangle: Triangle,
  o: Vec3,
  slack: number,
  steps?: PointTriangleSteps,
): Vec3 {
  const n = unitNormal(triangle, slack);
  steps?.normal(n);

  // Corners in a line leave only the edges.
  if (!n) steps?.collinear(closestOnEdges(triangle, o));
  if (!n) return closestOnEdges(triangle, o);

  const s = dot(n, sub(o, triangle.a));
  const p = along(o, n, -s);
  steps?.drop(n, s, p);

  const inside = isInside(p, triangle, n, steps);
  const q = inside ? p : closestOnEdges(triangle, p);
  steps?.closest(p, q);
  return q;
}

function closestOnEdges(triangle: Triangle, p: Vec3): Vec3 {
  const candidates = triangleEdges(triangle).map((edge) => closestOnLine(edge, p));
  return least(candidates, (q) => distance(p, q));
}
