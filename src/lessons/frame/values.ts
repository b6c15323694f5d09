import { PLANE_NORMALS } from "../../figure/planes.ts";
import { flatten as layFlat } from "../../geometry/flat.ts";
import { INPUTS, isList } from "../../geometry/kinds.ts";
import { makeShape } from "../../geometry/makeShape.ts";
import type { Kind, Shape, ShapeOf } from "../../geometry/shapes.ts";
import { inEnglish, type Say } from "./say.ts";
import type { Preset, LessonState, ShapeSpec, Values } from "./types.ts";

// A scene's numbers are kept flat, because Storybook gives only a flat number a slider.

const COMPONENTS = ["x", "y", "z"];

/** A number, a vector, or a list of vectors. */
export type Numeric = number | readonly Numeric[];
export type NumericFields = Readonly<Record<string, Numeric>>;

const inputsOf = (spec: ShapeSpec): NumericFields =>
  Object.fromEntries(Object.entries(spec).filter(([name]) => name in INPUTS[spec.kind])) as NumericFields;

/** The fields that the reader can change. Of lists, those are the points of a hull that drags. */
export function fieldsOf(spec: ShapeSpec): NumericFields {
  const changes = ([name]: [string, unknown]): boolean => {
    const type = INPUTS[spec.kind][name];
    return type === "points" ? spec.draggable !== false : !isList(type);
  };
  return Object.fromEntries(Object.entries(inputsOf(spec)).filter(changes));
}

const keyOf = (key: string, part: Numeric, i: number): string =>
  `${key}_${typeof part === "number" ? COMPONENTS[i] : i + 1}`;

const entriesOf = (key: string, field: Numeric): [string, number][] =>
  typeof field === "number"
    ? [[key, field]]
    : field.flatMap((part, i) => entriesOf(keyOf(key, part, i), part));

function filled(key: string, field: Numeric, values: Values): unknown {
  if (typeof field === "number") return values[key];
  const parts = field.map((part, i) => filled(keyOf(key, part, i), part, values));
  // A hull is built again only for a new list.
  return parts.every((part, i) => part === field[i]) ? field : parts;
}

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

/** The name of the shape's direction or normal, if its three sliders are all at 0. */
export function lostDirection(id: string, spec: ShapeSpec, values: Values): string | undefined {
  return Object.entries(INPUTS[spec.kind]).find(
    ([name, type]) =>
      (type === "direction" || type === "normal") &&
      COMPONENTS.every((axis) => values[`${id}_${name}_${axis}`] === 0),
  )?.[0];
}

/** A preset's shape with the present values in its fields. It keeps its own direction in place of none. */
export function specAt(id: string, spec: ShapeSpec, values: Values): ShapeSpec {
  const lost = lostDirection(id, spec, values);
  const fields = Object.entries(fieldsAt(id, fieldsOf(spec), values)).filter(([name]) => name !== lost);
  return { ...spec, ...Object.fromEntries(fields) };
}

/** The shapes as the figure shows them. Throws if the values make any shape invalid. */
export function sceneOf(preset: Preset, values: Values = valuesOf(preset), say = inEnglish): LessonState {
  const shown = (id: string, spec: ShapeSpec): Shape => {
    const shape = makeShape(spec.kind, inputsOf(specAt(id, spec, values)));
    return preset.plane ? layFlat(shape, PLANE_NORMALS[preset.plane]) : shape;
  };
  const shapes = new Map(Object.entries(preset.shapes).map(([id, spec]) => [id, shown(id, spec)]));
  return {
    preset,
    values,
    say,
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

/** `null` while the values make a shape invalid; the shape itself then says why. */
export function tryScene(preset: Preset, values: Values, say?: Say): LessonState | null {
  try {
    return sceneOf(preset, values, say);
  } catch {
    return null;
  }
}
