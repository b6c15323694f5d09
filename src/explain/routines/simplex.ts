import { dot, greatest, negate, normalize, reject, sub, type Vec3 } from "../../geometry/vector.ts";
import type { Corner } from "./corners.ts";

/** A corner, an edge or a triangle, and the way from its point, line or plane to the origin. */
export interface Part {
  readonly corners: readonly Corner[];
  readonly direction: Vec3;
  readonly distance: number;
}

/**
 * The corner, edge or triangle of a simplex that is nearest the origin. Each faces the origin with a plane.
 * Of the planes with no corner in front of them, the furthest is that of the nearest part. If there is none,
 * the origin is inside.
 */
export function nearestPart(simplex: readonly Corner[], slack: number): Part {
  const parts = subsets(simplex)
    .filter(({ length }) => length > 0 && length < 4)
    .map(partOf)
    .filter(({ direction, distance }) =>
      simplex.every(({ at }) => dot(at, direction) + distance <= slack / 16),
    );
  const best = parts.length > 0 && greatest(parts, (part) => part.distance);
  return best && best.distance > slack ? best : { corners: simplex, direction: [0, 0, 0], distance: 0 };
}

function partOf(corners: readonly Corner[]): Part {
  const toOrigin = negate(corners[0]!.at);
  const direction = normalize(across(corners, toOrigin));
  return { corners, direction, distance: dot(toOrigin, direction) };
}

/** What is left of v at right angles to the line or the plane through some corners. */
export function across(corners: readonly Corner[], v: Vec3): Vec3 {
  const axes: Vec3[] = [];
  // The second pass takes out what rounding left.
  const straighten = (u: Vec3): Vec3 => [...axes, ...axes].reduce(reject, u);
  for (const { at } of corners.slice(1)) axes.push(normalize(straighten(sub(at, corners[0]!.at))));
  return straighten(v);
}

/** Every choice among the items, each after the choices that it contains. */
function subsets<T>(items: readonly T[]): T[][] {
  const all: T[][] = [[]];
  for (const item of items) all.push(...all.map((some) => [...some, item]));
  return all;
}
