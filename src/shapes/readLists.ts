import { plainProp } from "../drawing/plainProps.ts";
import { isArray, ShapeError } from "../geometry/fields.ts";
import { FIELD_LISTS, INPUTS, isList, type FieldRecord } from "../geometry/kinds.ts";
import { readIndices, readPoints, readVertices } from "../geometry/lists.ts";
import type { Kind } from "../geometry/shapes.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { sameData } from "../state/sameData.ts";
import { readGeometry } from "./readGeometry.ts";

/** What each list prop was read as, under each name. Shapes that share a list so share all that is built for it. */
const readAs = new WeakMap<object, FieldRecord>();

/** Whether a list prop still holds the numbers that it was read as. It may have been changed in place. */
function isUnchanged(value: ArrayLike<unknown>, known: readonly (number | Vec3)[]): boolean {
  const [hasVectors, knewVectors] = [typeof value[0] !== "number", typeof known[0] !== "number"];
  if (value.length * (hasVectors ? 3 : 1) !== known.length * (knewVectors ? 3 : 1)) return false;
  const knownAt = (i: number): unknown =>
    knewVectors ? (known[Math.floor(i / 3)] as Vec3)[i % 3] : known[i];
  for (let i = 0; i < value.length; i++) {
    const item = hasVectors && !isArray(value[i]) ? plainProp(value[i]) : value[i];
    const isSame = hasVectors
      ? isArray(item) && item.length === 3 && [0, 1, 2].every((axis) => item[axis] === knownAt(3 * i + axis))
      : item === knownAt(i);
    if (!isSame) return false;
  }
  return true;
}

function readList(kind: Kind, name: string, fields: FieldRecord, before: unknown): unknown {
  const type = INPUTS[kind][name];
  // A list that has been read comes back as it is, unless it is indices and the count of vertices has changed.
  const read = (list: unknown): unknown =>
    type === "indices"
      ? readIndices(kind, list, fields.vertices as number[])
      : (type === "points" ? readPoints : readVertices)(kind, name, list);
  const value = fields[name];
  if (!isArray(value)) return read(value);
  const known = readAs.get(value)?.[name] as readonly (number | Vec3)[] | undefined;
  const fresh = read(known && (known === value || isUnchanged(value, known)) ? known : value);
  const list = read([before, known].find((old) => sameData(old, fresh)) ?? fresh);
  readAs.set(value, { ...readAs.get(value), [name]: list });
  return list;
}

/** The fields of a hull or a mesh, with their lists read. */
export function readLists(kind: Kind, fields: Record<string, unknown>, before: FieldRecord): FieldRecord {
  if (kind === "triangleMesh" && "geometry" in fields) {
    const { geometry, ...rest } = fields;
    if ("vertices" in rest || "indices" in rest)
      throw new ShapeError(`${kind}: give either geometry, or vertices and indices, but not both.`);
    const lists: FieldRecord = { ...readGeometry(geometry) };
    for (const name of Object.keys(lists)) rest[name] = readList(kind, name, lists, before[name]);
    return rest;
  }
  for (const { name, type } of FIELD_LISTS[kind])
    if (isList(type)) fields[name] = readList(kind, name, fields, before[name]);
  // It comes along with a hull that is spread, and follows from the points.
  if (kind === "hull") delete fields.surface;
  return fields;
}
