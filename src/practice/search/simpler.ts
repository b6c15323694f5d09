import { makeShape } from "../../geometry/construct.ts";
import type { Shape } from "../../geometry/shapes.ts";
import { along, dot, negate, sub, type Vec3 } from "../../geometry/vector.ts";
import { fieldsOf, mapLengths, moved, withField, type Role, type Value } from "./edit.ts";
import { anchorOf, middleOf } from "./features.ts";
import { roundTurnsNear } from "./roundTurns.ts";
import type { Pair } from "./scene.ts";

const roundTo = (value: number, perUnit: number): number => Math.round(value * perUnit) / perUnit + 0;
const both = ([a, b]: Pair, change: (shape: Shape) => Shape): Pair => [change(a), change(b)];
const shifted = (shape: Shape, offset: Vec3): Shape =>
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

const withOneFieldSimpler = (shape: Shape): Shape[] =>
  fieldsOf(shape).flatMap(([field, value, role]) =>
    simplerValues(value, role).map((other) => withField(shape, field, other)),
  );

/** A ray brought nearer along its line, or swung to a round direction, without losing its aim. */
function reaimed(ray: Shape, target: Shape): Shape[] {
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

/** Pairs one step away from this one, many of them simpler. */
export function neighbours(pair: Pair): Pair[] {
  const [a, b] = pair;
  const changes = (shape: Shape, other: Shape): Shape[] => [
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
