import { makeShape } from "../geometry/construct.ts";
import { INPUTS } from "../geometry/kinds.ts";
import type { Kind, Shape, ShapeOf } from "../geometry/shapes.ts";
import type { Fields } from "../scene/member.ts";
import type { Preset, LessonState, ShapeSpec, Values } from "./types.ts";

// A scene's numbers are kept flat, because Storybook gives only a flat number a slider.

const COMPONENTS = ["x", "y", "z"];

export function fieldsOf(spec: ShapeSpec): Fields {
  return Object.fromEntries(Object.entries(spec).filter(([name]) => name in INPUTS[spec.kind])) as Fields;
}

/** A number, a vector, or a list of vectors. */
export type Numeric = number | readonly Numeric[];
export type NumericFields = Readonly<Record<string, Numeric>>;

const keyOf = (key: string, part: Numeric, i: number): string =>
  `${key}_${typeof part === "number" ? COMPONENTS[i] : i + 1}`;

const entriesOf = (key: string, field: Numeric): [string, number][] =>
  typeof field === "number"
    ? [[key, field]]
    : field.flatMap((part, i) => entriesOf(keyOf(key, part, i), part));

const filled = (key: string, field: Numeric, values: Values): unknown =>
  typeof field === "number" ? values[key] : field.map((part, i) => filled(keyOf(key, part, i), part, values));

/** One shape's fields as flat values, such as `box_center_x` or `polygon_points_2_y`. */
export const flatten = (id: string, fields: NumericFields): Values =>
  Object.fromEntries(Object.entries(fields).flatMap(([name, field]) => entriesOf(`${id}_${name}`, field)));

/** The same fields, with the present values in them. */
export const fieldsAt = (id: string, fields: NumericFields, values: Values): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, filled(`${id}_${name}`, field, values)]),
  );

export function valuesOf({ shapes, dials = {} }: Preset): Values {
  return Object.fromEntries([
    ...Object.entries(shapes).flatMap(([id, spec]) => Object.entries(flatten(id, fieldsOf(spec)))),
    ...Object.entries(dials).map(([name, { value }]) => [name, value]),
  ]) as Values;
}

/** A preset's shape with the present values in its fields. */
export function specAt(id: string, spec: ShapeSpec, values: Values): ShapeSpec {
  return { ...spec, ...fieldsAt(id, fieldsOf(spec), values) };
}

/** Throws if the values make any shape invalid. */
export function sceneOf(preset: Preset, values: Values = valuesOf(preset)): LessonState {
  const shapes = new Map<string, Shape>(
    Object.entries(preset.shapes).map(([id, spec]) => [
      id,
      makeShape(spec.kind, fieldsOf(specAt(id, spec, values))),
    ]),
  );
  return {
    preset,
    values,
    shape<K extends Kind>(id: string, kind?: K): ShapeOf<K> {
      const shape = shapes.get(id);
      if (shape && shape.kind === (kind ?? shape.kind)) return shape as ShapeOf<K>;
      throw new Error(`The scene has no ${kind ?? "shape"} called "${id}".`);
    },
    dial(name) {
      const value = values[name];
      if (value === undefined) throw new Error(`The scene has no dial called "${name}".`);
      return value;
    },
  };
}
