import { gridNormal } from "../hull/facet.ts";
import { along, heightAbove, length, reject, sub, unit, type Vec3 } from "../vector.ts";
import type { SupportPoint } from "./Difference.ts";

/** One to four points: a point, a segment, a triangle or a tetrahedron. */
export type Simplex = readonly SupportPoint[];

/** The point of a simplex that is nearest to a target. */
export interface Nearest {
  /** Just the corners that it lies between. All four, if the target is inside. */
  readonly simplex: Simplex;
  /** Its share of each corner; none where there are four. */
  readonly weights: readonly number[];
  readonly distance: number;
}

export interface GjkResult {
  /** The nearest point found. Its distance is an upper bound on the true one. */
  readonly nearest: Nearest;
  /** The last search, which gives the lower bound; `null` if A − B holds the target, within the slack. */
  readonly search: { readonly direction: Vec3; readonly found: SupportPoint } | null;
}

/** A simplex of up to three points, and one more. Spelt out, since a spread costs as much as the rest of a round. */
export function joined(simplex: Simplex, p: SupportPoint): Simplex {
  if (simplex.length === 1) return [simplex[0]!, p];
  return simplex.length === 2 ? [simplex[0]!, simplex[1]!, p] : [simplex[0]!, simplex[1]!, simplex[2]!, p];
}

/**
 * The unit direction from a point, a line or a plane straight to the target. It is taken from the corners and not
 * from the nearest point: close to the target, the way from that point is mostly rounding.
 */
export function directionFrom(simplex: Simplex, target: Vec3): Vec3 | null {
  const first = simplex[0]!.at;
  if (simplex.length === 1) return unit(sub(target, first));
  if (simplex.length === 2) {
    const line = unit(sub(simplex[1]!.at, first));
    return line && unit(reject(reject(sub(target, first), line), line));
  }
  const normal = gridNormal(first, simplex[1]!.at, simplex[2]!.at);
  const size = heightAbove(target, first, normal) < 0 ? -length(normal) : length(normal);
  return size === 0 ? null : [normal[0] / size, normal[1] / size, normal[2] / size];
}

/** The nearest point itself (`"at"`), or the point of one core that it stands for: the same blend of its vertices. */
export function blend({ simplex, weights }: Nearest, part: keyof SupportPoint): Vec3 {
  const first = simplex[0]![part];
  let sum = first;
  for (let i = 1; i < weights.length; i++) sum = along(sum, sub(simplex[i]![part], first), weights[i]!);
  return sum;
}
