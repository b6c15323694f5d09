import { makeShape } from "../../geometry/makeShape.ts";
import type { ConvexShape } from "../../geometry/shapes.ts";
import { along, dot, negate, sub, type Vec3 } from "../../geometry/vector.ts";
import { fieldsOf, mapLengths, moved, withField, type Role, type Value } from "./edit.ts";
import { anchorOf, middleOf } from "./features.ts";
import { roundTurnsNear } from "./roundTurns.ts";
import type { Pair, Scene } from "./scene.ts";

const roundTo = (value: number, perUnit: number): number => Math.round(value * perUnit) / perUnit + 0;
const both = ([a, b]: Pair, change: (shape: ConvexShape) => ConvexShape): Pair => [change(a), change(b)];
const shifted = (shape: ConvexShape, offset: Vec3): ConvexShape =>
  mapLengths(moved(shape, offset), (length) => roundTo(length, 1e9));

function simplerNumbers(value: number): number[] {
  const whole = [0, 1, Math.floor(value), Math.ceil(value), Math.trunc(value / 2), value - Math.sign(value)];
  const fractions = [2, 10].flatMap((perUnit) =>
    [Math.floor, Math.ceil].map((round) => round(value * perUnit) / perUnit),
  );
  return [...new Set([...whole, ...fractions].map((other) => roundTo(other, 1e9)))].filter(
    (other) => other !== value,
  );
}

function simplerValues(value: Value, role: Role): Value[] {
  if (typeof value === "number") return simplerNumbers(value);
  if (role === "turn") return roundTurnsNear(value);
  return value.flatMap((part, i) => simplerNumbers(part).map((other) => value.with(i, other)));
}

/** With one point left out or rounder. Each list is a hull to build, so a point is rounded as a whole. */
function simplerPoints(points: readonly Vec3[]): Value[] {
  const ways = [
    (v: number) => roundTo(v, 1),
    (v: number) => roundTo(v, 2),
    (v: number) => Math.trunc(v / 2) + 0,
  ];
  return points.flatMap((p, i) => {
    const rounder = ways.map((way) => p.map(way)).filter((q) => q.some((part, axis) => part !== p[axis]));
    const others = points.length > 1 ? [[], ...rounder] : rounder;
    return others.map((other) => points.flatMap((q, j) => (j === i ? other : q)));
  });
}

const withOneFieldSimpler = (shape: ConvexShape): ConvexShape[] =>
  fieldsOf(shape).flatMap(([field, value, role]) =>
    (shape.kind === "hull" && field === "points"
      ? simplerPoints(shape.points)
      : simplerValues(value, role)
    ).map((other) => withField(shape, field, other)),
  );

/** A ray brought nearer along its line, or swung to a round direction, without losing its aim. */
function reaimed(ray: ConvexShape, target: ConvexShape): ConvexShape[] {
  if (ray.kind !== "ray") return [];
  const range = dot(sub(middleOf(target), ray.origin), ray.direction);
  const aimedAt = along(ray.origin, ray.direction, range);
  return (roundTurnsNear(ray.direction) as Vec3[]).flatMap((direction) =>
    [range, range / 4].map((distance) => {
      const fields = { origin: along(aimedAt, direction, -distance), direction };
      return mapLengths(makeShape("ray", fields), (length) => roundTo(length, 1));
    }),
  );
}

/** The whole scene moved to put one of its points at the origin, along one axis or all three. */
function recentred(pair: Pair): Pair[] {
  const places = pair.flatMap((shape) => [
    anchorOf(shape),
    ...fieldsOf(shape).flatMap(([, value, role]) => (role === "place" ? [value as Vec3] : [])),
  ]);
  return [...new Set(places)]
    .flatMap(([x, y, z]): Vec3[] => [
      [x, y, z],
      [x, 0, 0],
      [0, y, 0],
      [0, 0, z],
    ])
    .map((place) => both(pair, (shape) => shifted(shape, negate(place))));
}

/** The whole scene resized and snapped to a grid. Growing it first lets a narrow gap survive the snap. */
const regridded = (pair: Pair): Pair[] =>
  [0.25, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.25, 1.5, 2, 2.5, 3, 4].flatMap((factor) =>
    [1, 2, 10].map((perUnit) =>
      both(pair, (shape) => mapLengths(shape, (v) => roundTo(v * factor, perUnit))),
    ),
  );

function otherPairs(pair: Pair): Pair[] {
  const [a, b] = pair;
  const changes = (shape: ConvexShape, other: ConvexShape): ConvexShape[] => [
    ...withOneFieldSimpler(shape),
    ...reaimed(shape, other),
  ];
  return [
    ...recentred(pair),
    ...regridded(pair),
    ...changes(a, b).map((other): Pair => [other, b]),
    ...changes(b, a).map((other): Pair => [a, other]),
  ];
}

/** Scenes one step away from this one, many of them simpler. */
export function neighbours({ pair, move }: Scene): Scene[] {
  const moves = move ? (simplerValues(move, "length") as Vec3[]) : [];
  return [
    ...otherPairs(pair).map((other) => ({ pair: other })),
    ...moves.map((other) => ({ pair, move: other })),
  ];
}
