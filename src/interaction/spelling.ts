import { Euler, Quaternion } from "three";
import { makeShape } from "../geometry/construct.ts";
import { FIELD_NAMES } from "../geometry/fieldNames.ts";
import type { OBB, Shape } from "../geometry/shapes.ts";
import { add, sub, type Vec3 } from "../geometry/vector.ts";
import type { Fields } from "../scene/member.ts";

// Boxes can be written in two ways, and an edit comes back in the way that its author chose.

type Props = Readonly<Record<string, unknown>>;

function givenNames({ kind }: Shape, props: Props): readonly string[] {
  if (kind === "aabb") return props.min === undefined ? ["center", "halfSize"] : ["min", "max"];
  if (kind === "obb") return ["center", "halfSize", props.rotation === undefined ? "quaternion" : "rotation"];
  return FIELD_NAMES[kind];
}

/** The fields of a valid shape as its props spell them, with the defaults filled in. */
export function fieldsAsGiven(shape: Shape, props: Props): Fields {
  const values: Props = { ...shape, ...props };
  return Object.fromEntries(givenNames(shape, props).map((name) => [name, values[name]])) as Fields;
}

/** `fields` after a patch in either spelling. What the patch leaves alone keeps its digits. */
export function applyPatch(shape: Shape, fields: Fields, patch: Fields): Fields {
  if (Object.keys(patch).every((name) => name in fields)) return { ...fields, ...patch };
  const next = makeShape(shape.kind, { ...shape, ...patch });
  if (next.kind === "aabb") {
    return { min: tidy(sub(next.center, next.halfSize)), max: tidy(add(next.center, next.halfSize)) };
  }
  if (next.kind !== "obb") return fields;
  return {
    ...fields,
    ...("rotation" in fields ? { rotation: eulerOf(next) } : { quaternion: next.quaternion }),
  };
}

export function eulerOf({ quaternion }: OBB): Vec3 {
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
