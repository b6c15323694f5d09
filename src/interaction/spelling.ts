import { Euler, Quaternion } from "three";
import { FIELD_LISTS, INPUTS, isList, type FieldRecord } from "../geometry/kinds.ts";
import { makeShape } from "../geometry/makeShape.ts";
import type { Shape, Quaternion as Turn } from "../geometry/shapes.ts";
import { add, sub, type Vec3 } from "../geometry/vector.ts";
import type { Fields } from "../scene/member.ts";

// An AABB and a turn can each be written in two ways, and an edit comes back in the way that its author chose.

function givenNames({ kind }: Shape, props: FieldRecord): readonly string[] {
  if (props.min !== undefined) return ["min", "max"];
  // No edit changes a mesh's triangles.
  const editable = FIELD_LISTS[kind].filter(({ type }) => type !== "vertices" && type !== "indices");
  return editable.map(({ name, type }) =>
    type === "turn" && props.rotation !== undefined ? "rotation" : name,
  );
}

/** The fields of a valid shape as its props spell them, with the defaults filled in. */
export function fieldsAsGiven(shape: Shape, props: FieldRecord): Fields {
  const made: FieldRecord = { ...shape };
  const valueOf = (name: string): unknown => {
    const type = INPUTS[shape.kind][name];
    // The shape's own list is the one that its constructor takes back without reading it again.
    if (isList(type)) return made[name];
    const value = props[name] ?? made[name];
    return type === "angles" && Array.isArray(value) ? value.slice(0, 3) : value;
  };
  return Object.fromEntries(givenNames(shape, props).map((name) => [name, valueOf(name)])) as Fields;
}

/** `fields` after a patch in either spelling. What the patch leaves alone keeps its digits. */
export function applyPatch(shape: Shape, fields: Fields, patch: Fields): Fields {
  if (Object.keys(patch).every((name) => name in fields)) return { ...fields, ...patch };
  const next = makeShape(shape.kind, { ...shape, ...patch });
  if (next.kind === "aabb") {
    return { min: tidy(sub(next.center, next.halfSize)), max: tidy(add(next.center, next.halfSize)) };
  }
  const { quaternion } = next as { quaternion?: Turn };
  if (!quaternion) return fields;
  const spelt = Object.entries(patch).filter(([name]) => name in fields);
  return {
    ...fields,
    ...Object.fromEntries(spelt),
    ...("rotation" in fields ? { rotation: eulerOf(quaternion) } : { quaternion }),
  };
}

export function eulerOf(quaternion: Turn): Vec3 {
  const { x, y, z } = new Euler().setFromQuaternion(new Quaternion(...quaternion));
  return roundAll([x, y, z], 4);
}

export const roundAll = ([x, y, z]: Vec3, decimals: number): Vec3 => {
  const round = (value: number): number => Number(value.toFixed(decimals)) + 0;
  return [round(x), round(y), round(z)];
};

/** Drops the rounding noise of a sum, so that 0.1 + 0.2 is handed on as 0.3. */
export const tidyNumber = (value: number): number => Number(value.toPrecision(14)) + 0;

const tidy = ([x, y, z]: Vec3): Vec3 => [tidyNumber(x), tidyNumber(y), tidyNumber(z)];

/** A sum, free of noise even where the terms all but cancel. Adding zero changes nothing. */
export function tidySum(value: number, change: number): number {
  if (change === 0) return value;
  const decimals = 13 - Math.floor(Math.log10(Math.max(Math.abs(value), Math.abs(change))));
  return Number((value + change).toFixed(Math.min(100, Math.max(0, decimals)))) + 0;
}

export const shifted = (p: Vec3, by: Vec3): Vec3 => [
  tidySum(p[0], by[0]),
  tidySum(p[1], by[1]),
  tidySum(p[2], by[2]),
];
