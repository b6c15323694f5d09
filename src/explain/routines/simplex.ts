import { along, cross, dot, length, normalize, scale, sub, type Vec3 } from "../../geometry/vector.ts";
import type { Int } from "./basics.ts";

/** A corner, an edge, a triangle or a tetrahedron. */
export interface Part {
  readonly corners: readonly Vec3[];
  /** Its point that is nearest the origin. */
  readonly v: Vec3;
}

/** The part of a simplex that is nearest the origin: on a side that the origin is beyond, or else all of it. */
export function nearestPart(corners: readonly Vec3[]): Part {
  let best: Part = { corners, v: across(corners, corners[0]!) };
  if (corners.length === 1) return best;

  for (let i = 0; i < corners.length; i++) {
    const side = without(corners, i);
    const inwards = across(side, sub(corners[i]!, side[0]!));
    if (dot(inwards, side[0]!) < 0) continue;

    const part = nearestPart(side);
    const isFirst = best.corners.length === corners.length;
    if (isFirst || length(part.v) < length(best.v)) best = part;
  }
  return best;
}

/** What is left of v at right angles to the point, line, plane or space through some corners. */
export function across(corners: readonly Vec3[], v: Vec3): Vec3 {
  if (corners.length === 1) return v;
  if (corners.length === 4) return [0, 0, 0];
  const u = normalize(sub(corners[1]!, corners[0]!));
  if (corners.length === 2) return along(v, u, -dot(v, u));
  const n = normalize(cross(u, sub(corners[2]!, corners[0]!)));
  return scale(n, dot(v, n));
}

export function without(corners: readonly Vec3[], i: Int): Vec3[] {
  const rest = [...corners];
  rest.splice(i, 1);
  return rest;
}
