import { facet, isAbove, type Facet } from "../hull/facet.ts";
import { grow, tetrahedron } from "../hull/polytope.ts";
import { dot, greatest, length, perpendicular, scale, sub, unit, type Vec3 } from "../vector.ts";
import type { Difference, SupportPoint } from "./Difference.ts";
import { nearestOn, type Nearest } from "./simplex.ts";

export interface EpaResult {
  /** The point of the surface of A − B that is nearest the origin. */
  readonly nearest: Nearest;
  /** The outward normal there, and the support point that way. */
  readonly search: { readonly direction: Vec3; readonly found: SupportPoint };
}

interface Wall {
  readonly facet: Facet<SupportPoint>;
  /** From the origin to the facet's plane. */
  readonly depth: number;
}

/** A direction that leads out of the point, the line or the plane of a simplex. */
function sideways([p, q, r]: readonly SupportPoint[]): Vec3 {
  return (r && unit(facet(p!, q!, r).normal)) ?? (q ? perpendicular(sub(q.at, p!.at)) : [0, 1, 0]);
}

/** Where a face of A − B is several triangles, `place` may lie in another of them than the one that was picked. */
function locate(place: Vec3, picked: Wall, walls: readonly Wall[], slack: number): Nearest {
  const first = nearestOn(picked.facet.corners, place);
  if (first.distance <= slack) return first;
  return greatest(
    walls.map((wall) => nearestOn(wall.facet.corners, place)),
    (nearest) => -nearest.distance,
  );
}

/**
 * The expanding polytope algorithm: the shortest way out of A − B, from the simplex in which GJK found the origin.
 * Each round pushes the polytope's nearest facet out to the support point beyond it, until there is none. That
 * is a new vertex of A − B every time, so it ends. `onRound` sees the facet and that point.
 */
export function epa(
  difference: Difference,
  inside: Nearest,
  onRound?: (nearest: Facet<SupportPoint>, found: SupportPoint) => void,
): EpaResult {
  const { slack } = difference;
  // The origin may be on a corner, an edge or a triangle. Widen that, unless A − B ends right there.
  const simplex = [...inside.simplex];
  while (simplex.length < 4) {
    const direction = sideways(simplex);
    const found = difference.support(direction);
    if (dot(sub(found.at, inside.at), direction) <= slack)
      return { nearest: inside, search: { direction, found } };
    simplex.push(found);
  }

  const walls: Wall[] = [];
  function add(added: Facet<SupportPoint>): void {
    walls.push({ facet: added, depth: dot(added.normal, added.corners[0].at) / length(added.normal) });
  }
  tetrahedron(simplex[0]!, simplex[1]!, simplex[2]!, simplex[3]!).forEach(add);

  for (;;) {
    const wall = takeNearest(walls);
    const direction = unit(wall.facet.normal)!;
    const found = difference.support(direction);
    onRound?.(wall.facet, found);
    if (dot(found.at, direction) - wall.depth <= slack || !isAbove(found.at, wall.facet))
      return {
        nearest: locate(scale(direction, wall.depth), wall, walls, slack),
        search: { direction, found },
      };
    grow(wall.facet, found, add);
  }
}

/** The wall nearest the origin. On the way it clears out those that have been removed. */
function takeNearest(walls: Wall[]): Wall {
  let nearest: Wall | undefined;
  let kept = 0;
  for (const wall of walls) {
    if (wall.facet.removed) continue;
    walls[kept++] = wall;
    if (!nearest || wall.depth < nearest.depth) nearest = wall;
  }
  walls.length = kept;
  return nearest!;
}
