import { FIELD_LISTS, fieldOf, type FIELDS } from "../../geometry/kinds.ts";
import { makeShape } from "../../geometry/makeShape.ts";
import { axesFromQuaternion } from "../../geometry/rotation.ts";
import type { ConvexKind, Quaternion, ConvexShape } from "../../geometry/shapes.ts";
import { add, along, cross, dot, perpendicular, unit, type Vec3 } from "../../geometry/vector.ts";

export type Value = number | readonly number[];

/** The types of field in the kinds that the search takes. */
export type SearchedType = { [K in ConvexKind]: (typeof FIELDS)[K][keyof (typeof FIELDS)[K]] }[ConvexKind];

/** A place moves with its shape, and is a length too. A turn is a unit vector or a quaternion. */
export type Role = "place" | "length" | "turn";

const ROLES: Readonly<Record<SearchedType, Role>> = {
  position: "place",
  center: "place",
  offset: "length",
  radius: "length",
  halfSize: "length",
  // They lie in the hull's own frame, so they grow with it but stay as it moves.
  points: "length",
  direction: "turn",
  normal: "turn",
  turn: "turn",
};

export const numbersIn = (value: Value): readonly number[] => (typeof value === "number" ? [value] : value);

/** A hull's points are their numbers in turn. */
const valueOf = (shape: ConvexShape, name: string): Value =>
  shape.kind === "hull" && name === "points" ? shape.points.flat() : (fieldOf(shape, name) as Value);

/** The fields that define a shape, without those derived from them. */
export const fieldsOf = (shape: ConvexShape): [field: string, value: Value, role: Role][] =>
  FIELD_LISTS[shape.kind].map(({ name, type }) => [name, valueOf(shape, name), ROLES[type as SearchedType]]);

export function lengthsOf(shape: ConvexShape): number[] {
  const lengths: number[] = [];
  for (const [, value, role] of fieldsOf(shape)) if (role !== "turn") lengths.push(...numbersIn(value));
  return lengths;
}

/** Leaves an OBB's axes as they were, whatever becomes of its quaternion. */
function mapFields(shape: ConvexShape, change: (value: Value, role: Role) => Value): ConvexShape {
  const copy: Record<string, unknown> = { ...shape };
  for (const { name, type } of FIELD_LISTS[shape.kind]) {
    const before = valueOf(shape, name);
    const after = change(before, ROLES[type as SearchedType]);
    if (type !== "points") copy[name] = after;
    else if (after !== before) {
      const { points, surface } = makeShape("hull", { points: after });
      Object.assign(copy, { points, surface });
    }
  }
  return copy as unknown as ConvexShape;
}

export function copied(shape: ConvexShape): ConvexShape {
  const copy = mapFields(shape, (value) => (typeof value === "number" ? value : [...value]));
  return "axes" in copy ? { ...copy, axes: axesFromQuaternion(copy.quaternion) } : copy;
}

export function withField(shape: ConvexShape, field: string, value: Value): ConvexShape {
  const fields = { ...shape, [field]: value };
  const isTurn = fieldsOf(shape).some(([name, , role]) => name === field && role === "turn");
  return isTurn || field === "points" ? makeShape(shape.kind, fields) : fields;
}

// Adding 0 turns −0 into 0: no learner should meet 1 / −0.
export const mapLengths = (shape: ConvexShape, change: (length: number) => number): ConvexShape =>
  mapFields(shape, (value, role) => {
    if (role === "turn") return value;
    return typeof value === "number" ? change(value) + 0 : value.map((part) => change(part) + 0);
  });

export const scaled = (shape: ConvexShape, factor: number): ConvexShape =>
  mapLengths(shape, (length) => length * factor);

export function moved(shape: ConvexShape, offset: Vec3): ConvexShape {
  if (shape.kind === "plane") return { ...shape, distance: shape.distance + dot(shape.normal, offset) };
  return mapFields(shape, (value, role) => (role === "place" ? add(value as Vec3, offset) : value));
}

/** The shape turned about the origin, so that one unit vector comes to another. An AABB keeps its own turn. */
export function turned(shape: ConvexShape, from: Vec3, to: Vec3): ConvexShape {
  const halfway = unit(add(from, to)) ?? perpendicular(from);
  const [v, w] = [cross(from, halfway), dot(from, halfway)];
  const axes = axesFromQuaternion([...v, w]);
  function change(value: Value, role: Role): Value {
    if (role === "length") return value;
    const [x, y, z, real] = value as Vec3 | Quaternion;
    const u: Vec3 = [x, y, z];
    if (real === undefined) return axes.reduce((sum, own, i) => along(sum, own, u[i]!), [0, 0, 0]);
    return [...along(along(cross(v, u), u, w), v, real), w * real - dot(v, u)];
  }
  return makeShape(shape.kind, mapFields(shape, change));
}

/** Drops the rounding error of arithmetic on decimals: 0.1 + 0.2 gives 0.3. */
export const tidy = (value: number): number => Number(value.toPrecision(13));
