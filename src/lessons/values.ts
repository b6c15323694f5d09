import { makeShape } from "../geometry/construct.ts";
import { FIELD_NAMES } from "../geometry/fieldNames.ts";
import type { Kind, Shape, ShapeOf } from "../geometry/shapes.ts";
import type { Fields } from "../scene/member.ts";
import type { Preset, Scene, ShapeSpec, Values } from "./types.ts";

// A scene's numbers are kept flat, because Storybook gives only a flat number a slider.

const COMPONENTS = ["x", "y", "z"];

export function fieldsOf(spec: ShapeSpec): Fields {
  return Object.fromEntries(
    Object.entries(spec).filter(([name]) => FIELD_NAMES[spec.kind].includes(name)),
  ) as Fields;
}

/** One shape's fields as flat values. */
export function flatten(id: string, fields: Fields): Values {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, value]) =>
      typeof value === "number"
        ? [[`${id}_${name}`, value]]
        : value.map((part, i) => [`${id}_${name}_${COMPONENTS[i]}`, part]),
    ),
  ) as Values;
}

export function valuesOf({ shapes, dials = {} }: Preset): Values {
  return Object.fromEntries([
    ...Object.entries(shapes).flatMap(([id, spec]) => Object.entries(flatten(id, fieldsOf(spec)))),
    ...Object.entries(dials).map(([name, { value }]) => [name, value]),
  ]) as Values;
}

/** A preset's shape with the present values in its fields. */
export function specAt(id: string, spec: ShapeSpec, values: Values): ShapeSpec {
  const fields = Object.entries(fieldsOf(spec)).map(([name, value]) => [
    name,
    typeof value === "number"
      ? values[`${id}_${name}`]
      : COMPONENTS.map((part) => values[`${id}_${name}_${part}`]),
  ]);
  return { ...spec, ...Object.fromEntries(fields) } as ShapeSpec;
}

/** Throws if the values make any shape invalid. */
export function sceneOf(preset: Preset, values: Values = valuesOf(preset)): Scene {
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
