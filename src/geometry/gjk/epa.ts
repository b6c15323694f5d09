import { cornersOf, gridNormal, isAbove, type Facet } from "../hull/facet.ts";
import { grow, tetrahedron } from "../hull/polytope.ts";
import { dot, greatest, heightAbove, length, perpendicular, scale, sub, unit, type Vec3 } from "../vector.ts";
import type { Difference, SupportPoint } from "./Difference.ts";
import { pop, push } from "./heap.ts";
import { nearestOn } from "./nearestOn.ts";
import type { Nearest } from "./simplex.ts";

export interface EpaResult {
  /** The point of the surface of A − B that is nearest the origin. */
  readonly nearest: Nearest;
  /** The outward normal there, and the support point that way. */
  readonly search: { readonly direction: Vec3; readonly found: SupportPoint };
}

/** A facet that knows how far its plane is from the origin. */
export type Wall = Facet<SupportPoint, number>;

/** A direction that leads out of the point, the line or the plane of a simplex. */
function sideways([p, q, r]: readonly SupportPoint[]): Vec3 {
  return (r && unit(gridNormal(p!.at, q!.at, r.at))) ?? (q ? perpendicular(sub(q.at, p!.at)) : [0, 1, 0]);
}

/** Where a face of A − B is several triangles, `place` may lie in another of them than the one that was picked. */
function locate(place: Vec3, picked: Wall, walls: readonly Wall[], slack: number): Nearest {
  const first = nearestOn(cornersOf(picked), place);
  if (first.distance <= slack) return first;
  return greatest(
    [picked, ...walls.filter(({ removed }) => !removed)].map((wall) => nearestOn(cornersOf(wall), place)),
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
  onRound?: (nearest: Wall, found: SupportPoint) => void,
): EpaResult {
  const { slack } = difference;
  // The origin may be on a corner, an edge or a triangle. Widen that, unless A − B ends right there.
  const simplex = [...inside.simplex];
  while (simplex.length < 4) {
    const direction = sideways(simplex);
    const found = difference.support(direction);
    if (heightAbove(found.at, simplex[0]!.at, direction) <= slack)
      return { nearest: inside, search: { direction, found } };
    simplex.push(found);
  }

  const walls: Wall[] = [];
  let shortest = Infinity;
  function add(wall: Wall): void {
    wall.note = dot(wall.normal, wall.a.at) / length(wall.normal);
    // A wall beyond the shortest way out found so far can never be the nearest.
    if (wall.note <= shortest + slack) push(walls, wall);
  }
  tetrahedron<SupportPoint, number>(simplex[0]!, simplex[1]!, simplex[2]!, simplex[3]!).forEach(add);

  for (;;) {
    const wall = pop(walls);
    if (wall.removed) continue;
    const direction = unit(wall.normal)!;
    const found = difference.support(direction);
    onRound?.(wall, found);
    const way = dot(found.at, direction);
    shortest = Math.min(shortest, way);
    if (way - wall.note <= slack || !isAbove(found.at, wall))
      return {
        nearest: locate(scale(direction, wall.note), wall, walls, slack),
        search: { direction, found },
      };
    grow(wall, found, add);
  }
}
