import { checkFieldNames } from "./fieldNames.ts";
import {
  quaternionTuple,
  quote,
  readDirection,
  readEuler,
  readHalfSize,
  readLength,
  readPosition,
  readQuaternion,
  readRadius,
  readVector,
  refuse,
  tuple,
} from "./fields.ts";
import { surfaceOf } from "./hull/surface.ts";
import { ALL_KINDS, FIELD_LISTS, type FieldRecord, type FieldType, type FieldValues } from "./kinds.ts";
import { readIndices, readPoints, readVertices } from "./lists.ts";
import { axesFromQuaternion, quaternionFromEuler } from "./rotation.ts";
import type { Kind, Quaternion, ShapeOf } from "./shapes.ts";
import { dot, midpoint, scale, sub, type Vec3 } from "./vector.ts";

/** For each type of field, how to get its value from a source. `made` holds the fields before it. */
export type FieldMakers<Source, Context> = {
  readonly [T in FieldType]: (
    kind: Kind,
    name: string,
    source: Source,
    made: FieldRecord,
    context: Context,
  ) => FieldValues[T];
};

/** Puts a shape together field by field. Every shape is made here, so the engine stores all of a kind alike. */
export function assemble<K extends Kind, Source, Context>(
  kind: K,
  makers: FieldMakers<Source, Context>,
  source: Source,
  context: Context,
): ShapeOf<K> {
  const shape: Record<string, unknown> = {};
  shape.kind = kind;
  for (const { name, type } of FIELD_LISTS[kind]) {
    const value = (shape[name] = makers[type](kind, name, source, shape, context));
    if (type === "turn") shape.axes = axesFromQuaternion(value as Quaternion);
    if (type === "points") shape.surface = surfaceOf(value as Vec3[]);
  }
  return shape as unknown as ShapeOf<K>;
}

function readTurn(kind: Kind, _: string, { rotation, quaternion, axes }: FieldRecord): Quaternion {
  if (rotation !== undefined) return readQuaternion(kind, quaternionFromEuler(readEuler(kind, rotation)));
  if (quaternion !== undefined) return readQuaternion(kind, quaternion);
  if (axes !== undefined)
    refuse(kind, "axes", "is derived from rotation or quaternion and cannot be set alone", axes);
  return quaternionTuple(0, 0, 0, 1);
}

const READERS: FieldMakers<FieldRecord, null> = {
  position: (kind, name, given) => readPosition(kind, name, given[name]),
  center: (kind, name, given) =>
    given[name] === undefined ? tuple(0, 0, 0) : readPosition(kind, name, given[name]),
  direction: (kind, name, given) => readDirection(kind, name, given[name]),
  normal: (kind, name, given) => readDirection(kind, name, given[name]),
  offset: (kind, name, given) => readLength(kind, name, given[name]),
  radius: (kind, name, given) => readRadius(kind, given[name]),
  halfSize: (kind, name, given) => readHalfSize(kind, given[name]),
  turn: readTurn,
  points: (kind, name, given) => readPoints(kind, name, given[name]),
  vertices: (kind, name, given) => readVertices(kind, name, given[name]),
  indices: (kind, name, given, made) => readIndices(kind, given[name], made.vertices as number[]),
};

function fromCorners(given: FieldRecord): FieldRecord {
  const min = readPosition("aabb", "min", given.min);
  const max = readPosition("aabb", "max", given.max);
  const size = sub(max, min);
  if (size.some((side) => side < 0)) refuse("aabb", "min", `must not be above max ${quote(max)}`, min);
  return { center: midpoint(min, max), halfSize: scale(size, 0.5) };
}

/** A three.js plane is the points with normal · p + constant = 0, whatever the normal's length. */
function fromConstant({ normal, constant }: FieldRecord): FieldRecord {
  const size = dot(readVector("plane", "normal", normal), readDirection("plane", "normal", normal));
  const distance = -readLength("plane", "constant", constant);
  return { normal, distance: Math.abs(size - 1) <= 4 * Number.EPSILON ? distance : distance / size };
}

/** The constructor of `kind`, for fields that are known only at run time. */
export function makeShape<K extends Kind>(kind: K, fields: object): ShapeOf<K> {
  if (!ALL_KINDS.includes(kind)) refuse("shape", "kind", `must be one of ${ALL_KINDS.join(", ")}`, kind);
  checkFieldNames(kind, fields);
  let given = fields as FieldRecord;
  if (kind === "aabb" && (given.min !== undefined || given.max !== undefined)) given = fromCorners(given);
  if (kind === "plane" && given.isPlane && given.distance === undefined) given = fromConstant(given);
  return assemble(kind, READERS, given, null);
}
