import { facet, isAbove } from "../hull/facet.ts";
import { tetrahedron } from "../hull/polytope.ts";
import { weightsOf } from "../triangle.ts";
import { along, distance, dot, negate, reject, sub, unit, type Vec3 } from "../vector.ts";
import type { SupportPoint } from "./Difference.ts";

/** One to four points: a point, a segment, a triangle or a tetrahedron. */
export type Simplex = readonly SupportPoint[];

/** The point of a simplex that is nearest to a target. */
export interface Nearest {
  /** Just the corners that it lies between. All four, if the target is inside. */
  readonly simplex: Simplex;
  /** Its share of each corner. */
  readonly weights: readonly number[];
  readonly at: Vec3;
  readonly distance: number;
}

export interface GjkResult {
  /** The nearest point found. Its distance is an upper bound on the true one. */
  readonly nearest: Nearest;
  /** The last search, which gives the lower bound; `null` if A − B holds the target, within the slack. */
  readonly search: { readonly direction: Vec3; readonly found: SupportPoint } | null;
}

const nearer = (p: Nearest | null, q: Nearest): Nearest => (p && p.distance <= q.distance ? p : q);

function onCorner(p: SupportPoint, target: Vec3): Nearest {
  return { simplex: [p], weights: [1], at: p.at, distance: distance(p.at, target) };
}

function onSegment(p: SupportPoint, q: SupportPoint, target: Vec3): Nearest {
  const edge = sub(q.at, p.at);
  const t = dot(sub(target, p.at), edge) / dot(edge, edge);
  if (!(t > 0 && t < 1)) return onCorner(t >= 1 ? q : p, target);
  const at = along(p.at, edge, t);
  return { simplex: [p, q], weights: [1 - t, t], at, distance: distance(at, target) };
}

/** A negative weight puts the target beyond the opposite edge. A triangle with no area has no weights. */
function onTriangle(p: SupportPoint, q: SupportPoint, r: SupportPoint, target: Vec3): Nearest {
  const weights = weightsOf({ a: p.at, b: q.at, c: r.at }, target);
  let best: Nearest | null = null;
  if (!(weights[0] >= 0)) best = onSegment(q, r, target);
  if (!(weights[1] >= 0)) best = nearer(best, onSegment(p, r, target));
  if (!(weights[2] >= 0)) best = nearer(best, onSegment(p, q, target));
  if (best) return best;
  const at = along(along(p.at, sub(q.at, p.at), weights[1]), sub(r.at, p.at), weights[2]);
  return { simplex: [p, q, r], weights, at, distance: distance(at, target) };
}

function onTetrahedron(simplex: Simplex, target: Vec3): Nearest {
  const facets = tetrahedron(simplex[0]!, simplex[1]!, simplex[2]!, simplex[3]!);
  let facing = facets.filter((each) => isAbove(target, each));
  if (facing.length === 0) {
    const base = facets[0]!.corners;
    const isSolid = isAbove(simplex[3]!.at, facet(base[0], base[2], base[1]));
    if (isSolid) return { simplex, weights: [], at: target, distance: 0 };
    facing = facets;
  }
  let best: Nearest | null = null;
  for (const { corners } of facing)
    best = nearer(best, onTriangle(corners[0], corners[1], corners[2], target));
  return best!;
}

export function nearestOn(simplex: Simplex, target: Vec3): Nearest {
  if (simplex.length === 1) return onCorner(simplex[0]!, target);
  if (simplex.length === 2) return onSegment(simplex[0]!, simplex[1]!, target);
  if (simplex.length === 3) return onTriangle(simplex[0]!, simplex[1]!, simplex[2]!, target);
  return onTetrahedron(simplex, target);
}

/**
 * The unit direction from a point, a line or a plane straight to the target. It is taken from the corners and not
 * from the nearest point: close to the target, the way from that point is mostly rounding.
 */
export function directionFrom(simplex: Simplex, target: Vec3): Vec3 | null {
  const first = simplex[0]!;
  const offset = sub(target, first.at);
  if (simplex.length === 1) return unit(offset);
  if (simplex.length === 2) {
    const line = unit(sub(simplex[1]!.at, first.at));
    return line && unit(reject(reject(offset, line), line));
  }
  const normal = unit(facet(first, simplex[1]!, simplex[2]!).normal);
  return normal && (dot(normal, offset) < 0 ? negate(normal) : normal);
}

/** The point of one core that a nearest point stands for: the same blend of that core's vertices. */
export function witness({ simplex, weights }: Nearest, side: "onA" | "onB"): Vec3 {
  const first = simplex[0]![side];
  return simplex.reduce((sum, corner, i) => along(sum, sub(corner[side], first), weights[i]!), first);
}
