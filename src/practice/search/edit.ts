import { makeShape } from "../../geometry/construct.ts";
import { axesFromQuaternion } from "../../geometry/rotation.ts";
import type { Quaternion, Shape } from "../../geometry/shapes.ts";
import { add, along, cross, dot, perpendicular, unit, type Vec3 } from "../../geometry/vector.ts";

export type Value = number | readonly number[];

const PLACES = ["position", "start", "end", "origin", "center", "a", "b", "c"];
const TURNS = ["direction", "normal", "quaternion"];

export const isPlace = (field: string): boolean => PLACES.includes(field);
/** Unit vectors and quaternions. Every other field is a length. */
export const isTurn = (field: string): boolean => TURNS.includes(field);
export const numbersIn = (value: Value): readonly number[] => (typeof value === "number" ? [value] : value);

const isDefining = (field: string): boolean => field !== "kind" && field !== "axes";

/** The fields that define a shape, without those derived from them. */
export const fieldsOf = (shape: Shape): [field: string, value: Value][] =>
  Object.entries(shape).filter(([field]) => isDefining(field));

export function lengthsOf(shape: Shape): number[] {
  const lengths: number[] = [];
  for (const [field, value] of fieldsOf(shape)) if (!isTurn(field)) lengths.push(...numbersIn(value));
  return lengths;
}

/** For any field but an OBB's quaternion, from which the axes would have to be derived again. */
function mapFields(shape: Shape, change: (field: string, value: Value) => Value): Shape {
  const copy: Record<string, unknown> = { ...shape };
  for (const field in copy) if (isDefining(field)) copy[field] = change(field, copy[field] as Value);
  return copy as unknown as Shape;
}

export function copied(shape: Shape): Shape {
  const copy = mapFields(shape, (_, value) => (typeof value === "number" ? value : [...value]));
  return copy.kind === "obb" ? { ...copy, axes: axesFromQuaternion(copy.quaternion) } : copy;
}

export function withField(shape: Shape, field: string, value: Value): Shape {
  const fields = { ...shape, [field]: value };
  return isTurn(field) ? makeShape(shape.kind, fields) : fields;
}

// Adding 0 turns −0 into 0: no learner should meet 1 / −0.
export const mapLengths = (shape: Shape, change: (length: number) => number): Shape =>
  mapFields(shape, (field, value) => {
    if (isTurn(field)) return value;
    return typeof value === "number" ? change(value) + 0 : value.map((part) => change(part) + 0);
  });

export const scaled = (shape: Shape, factor: number): Shape => mapLengths(shape, (length) => length * factor);

export function moved(shape: Shape, offset: Vec3): Shape {
  if (shape.kind === "plane") return { ...shape, distance: shape.distance + dot(shape.normal, offset) };
  return mapFields(shape, (field, value) => (isPlace(field) ? add(value as Vec3, offset) : value));
}

/** The shape turned about the origin, so that one unit vector comes to another. An AABB keeps its own turn. */
export function turned(shape: Shape, from: Vec3, to: Vec3): Shape {
  const halfway = unit(add(from, to)) ?? perpendicular(from);
  const [v, w] = [cross(from, halfway), dot(from, halfway)];
  const axes = axesFromQuaternion([...v, w]);
  const change = (field: string, value: Value): Value => {
    if (field === "quaternion") {
      const [x, y, z, real] = value as Quaternion;
      const u: Vec3 = [x, y, z];
      return [...along(along(cross(v, u), u, w), v, real), w * real - dot(v, u)];
    }
    if (!isPlace(field) && !isTurn(field)) return value;
    return axes.reduce((sum, own, i) => along(sum, own, (value as Vec3)[i]!), [0, 0, 0]);
  };
  return makeShape(shape.kind, mapFields(shape, change));
}

/** Drops the rounding error of arithmetic on decimals: 0.1 + 0.2 gives 0.3. */
export const tidy = (value: number): number => Number(value.toPrecision(13));
