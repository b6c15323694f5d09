// What the listings take for granted. All of it is right:
// each mistake is in its own file, in plain sight.
import {
  support,
  worldPoints,
} from "../../../src/explain/routines/corners.ts";
import { nearestPart } from "../../../src/explain/routines/simplex.ts";
import {
  aabb,
  sphere,
  type AABB,
  type Interval,
  type Hull,
  type OBB,
  type Ray,
  type Sphere,
  type Triangle,
  type Vec3,
} from "../../../src/geometry/index.ts";
import { WORLD_AXES } from "../../../src/geometry/rotation.ts";
import { cellsOf as cellsOfShape } from "../../../src/lessons/many-shapes/grid/grid.ts";
import {
  add,
  along,
  cross,
  dot,
  length,
  scale,
  sub,
} from "../../../src/geometry/vector.ts";

export const normalize = (v: Vec3): Vec3 =>
  scale(v, 1 / length(v));

/** The stretch of an axis that a box covers. */
export function shadow(box: OBB, axis: Vec3): Interval {
  const middle = dot(box.center, axis);
  const radius = box.axes.reduce(
    (sum, side, i) =>
      sum + box.halfSize[i]! * Math.abs(dot(side, axis)),
    0,
  );
  return { min: middle - radius, max: middle + radius };
}

export const overlap = (
  one: Interval,
  other: Interval,
): boolean => one.min <= other.max && other.min <= one.max;

export const shadowsOverlap = (
  a: OBB,
  b: OBB,
  axis: Vec3,
): boolean => overlap(shadow(a, axis), shadow(b, axis));

export const fifteenAxes = (a: OBB, b: OBB): Vec3[] => [
  ...a.axes,
  ...b.axes,
  ...a.axes.flatMap((u) => b.axes.map((v) => cross(u, v))),
];

const normalOf = ({ a, b, c }: Triangle): Vec3 =>
  cross(sub(b, a), sub(c, a));

/** Where a ray meets a triangle's plane, if it does. */
export function planeHit(
  { origin, direction }: Ray,
  triangle: Triangle,
): Vec3 | null {
  const n = normalOf(triangle);
  const t =
    dot(n, sub(triangle.a, origin)) / dot(n, direction);
  return t >= 0 && t < Infinity
    ? along(origin, direction, t)
    : null;
}

/** The weights β and γ, of b and c, for a point in the plane. */
export function weights(
  p: Vec3,
  triangle: Triangle,
): [beta: number, gamma: number] {
  const n = normalOf(triangle);
  const share = (part: Triangle): number =>
    dot(normalOf(part), n) / dot(n, n);
  return [
    share({ ...triangle, b: p }),
    share({ ...triangle, c: p }),
  ];
}

export const ballAt = (
  center: Vec3,
  radius: number,
): Sphere => sphere({ center, radius });

export const grown = (
  { center, halfSize }: AABB,
  by: number,
): AABB =>
  aabb({ center, halfSize: add(halfSize, [by, by, by]) });

export {
  intersects,
  sweep,
} from "../../../src/geometry/index.ts";

/** The point of A − B that is furthest along d. */
export const supportOf = (
  a: Hull,
  b: Hull,
  d: Vec3,
): Vec3 => support(worldPoints(a), worldPoints(b), d);

/**
 * Adds w to a simplex, unless it is there, and keeps the
 * part that is nearest the origin, as in the GJK lesson.
 */
export function grow(
  points: readonly Vec3[],
  w: Vec3,
): { points: Vec3[]; direction: Vec3; distance: number } {
  const all = [
    ...points.filter((p) => length(sub(p, w)) > 0),
    w,
  ];
  const { corners, v } = nearestPart(all);
  const slack = 1e-12 * Math.max(...all.map(length));
  if (length(v) <= slack)
    return {
      points: all,
      direction: [0, 0, 0],
      distance: 0,
    };
  return {
    points: [...corners],
    direction: scale(v, -1 / length(v)),
    distance: length(v),
  };
}

/** Twice as wide as the larger ball. */
export const cellSize = (a: Sphere, b: Sphere): number =>
  4 * Math.max(a.radius, b.radius) || 1;

/** The cells that a ball's box reaches, as in the grid lesson. */
export const cellsOf = (
  center: Vec3,
  radius: number,
  size: number,
): string[] =>
  cellsOfShape(ballAt(center, radius), {
    axes: WORLD_AXES,
    size,
    buckets: 1,
  }).map((cell) => cell.join(", "));

export const share = (
  one: readonly string[],
  other: readonly string[],
): boolean => one.some((cell) => other.includes(cell));
