import { add, along, clamp, distance, dot, negate, sub, type Vec3 } from "../../geometry/vector.ts";
import type { Draft } from "../context.ts";
import { toFrame, toWorld } from "./frames.ts";
import { closestOnLine } from "./lines.ts";
import type { AABB, OBB, Plane, Triangle } from "./shapes.ts";
import { edgesOf, isInside, normalOf, type WeightsSteps } from "./triangle.ts";

export type WithinRadiusSteps = { compare(q: Vec3): Draft };

/** Positive on the side that the normal points to. */
export function signedDistance(plane: Plane, p: Vec3): number {
  return dot(plane.normal, p) - plane.distance;
}

export function clampEach(p: Vec3, low: Vec3, high: Vec3): Vec3 {
  const x = clamp(p[0], low[0], high[0]);
  const y = clamp(p[1], low[1], high[1]);
  const z = clamp(p[2], low[2], high[2]);
  return [x, y, z];
}

export type PointAABBSteps = WithinRadiusSteps & {
  bounds(low: Vec3, high: Vec3): Draft;
  clamp(low: Vec3, high: Vec3, q: Vec3): Draft;
};

/** Clamp each coordinate to the box's range. */
export function closestOnAABB(box: AABB, p: Vec3, steps?: PointAABBSteps): Vec3 {
  const low = sub(box.center, box.halfSize);
  const high = add(box.center, box.halfSize);
  steps?.bounds(low, high);

  steps?.clamp(low, high, clampEach(p, low, high));
  return clampEach(p, low, high);
}

export type PointOBBSteps = WithinRadiusSteps & {
  frame(offset: Vec3, local: Vec3): Draft;
  clamp(local: Vec3, clamped: Vec3): Draft;
  world(clamped: Vec3): Draft;
};

/** In its own frame the box is an AABB: clamp there. */
export function closestOnOBB(box: OBB, p: Vec3, steps?: PointOBBSteps): Vec3 {
  const offset = sub(p, box.center);
  const local = toFrame(box.axes, offset);
  steps?.frame(offset, local);

  const half = box.halfSize;
  const clamped = clampEach(local, negate(half), half);
  steps?.clamp(local, clamped);

  steps?.world(clamped);
  return toWorld(box.center, box.axes, clamped);
}

export type PointTriangleSteps = WeightsSteps &
  WithinRadiusSteps & {
    normal(n: Vec3): Draft | null;
    drop(n: Vec3, s: number, p: Vec3): Draft | null;
    inside(p: Vec3): Draft | null;
    onEdge(p: Vec3, q: Vec3): Draft;
  };

/** Straight below o if that is inside the triangle, and else on an edge. */
export function closestOnTriangle(triangle: Triangle, o: Vec3, steps?: PointTriangleSteps): Vec3 {
  const n = normalOf(triangle);
  steps?.normal(n);

  const s = dot(n, sub(o, triangle.a));
  const p = along(o, n, -s);
  steps?.drop(n, s, p);

  const inside = isInside(p, triangle, n, steps);
  if (inside) steps?.inside(p);
  if (inside) return p;

  let best = triangle.a;
  for (const edge of edgesOf(triangle)) {
    const q = closestOnLine(edge, p);
    if (distance(p, q) < distance(p, best)) best = q;
  }
  steps?.onEdge(p, best);
  return best;
}
