import { along, distance, greatest, heightAbove, type Vec3 } from "../vector.ts";
import type { Difference } from "./Difference.ts";
import { nearestOn } from "./nearestOn.ts";
import { blend, directionFrom, type GjkResult, type Simplex } from "./simplex.ts";

/** Every choice of one to `most` of the points. */
function simplicesOf(points: Simplex, most: number): Simplex[] {
  const all: Simplex[] = [[]];
  for (const p of points)
    for (const some of all.filter(({ length }) => length < most)) all.push([...some, p]);
  return all.slice(1);
}

/**
 * GJK for when rounding hides which corners are nearest. It drops no point, so it cannot go in circles, and it
 * tries the direction from every corner, edge and triangle among them. It compares those by the gap that they
 * leave, which a small turn changes far more than it changes a distance. Each round adds a new vertex of A − B.
 */
export function closeCall(difference: Difference, start: Simplex, target: Vec3): GjkResult {
  const points = [...start];
  const gapOn = (direction: Vec3): number =>
    Math.min(...points.map(({ at }) => heightAbove(target, at, direction)));
  const nearestTo = (place: Vec3, most: number): GjkResult["nearest"] =>
    greatest(
      simplicesOf(points, most).map((simplex) => nearestOn(simplex, target)),
      (nearest) => (nearest.distance === 0 ? 0 : -distance(blend(nearest, "at"), place)),
    );

  for (;;) {
    const directions = simplicesOf(points, 3).map(
      (simplex) => directionFrom(simplex, target) ?? ([1, 0, 0] as const),
    );
    const direction = greatest(directions, gapOn);
    const gap = gapOn(direction);
    if (gap <= difference.slack) return { nearest: nearestTo(target, 4), search: null };
    const found = difference.support(direction);
    points.push(found);
    if (gap - gapOn(direction) <= difference.slack)
      return { nearest: nearestTo(along(target, direction, -gap), 3), search: { direction, found } };
  }
}
