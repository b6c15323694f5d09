import type { ArgTypes } from "@storybook/react-vite";
import { INPUTS, type InputType } from "../../src/geometry/kinds.ts";
import type { Preset, Values } from "../../src/lessons/frame/types.ts";
import { fieldsOf, flatten, type NumericFields } from "../../src/lessons/frame/values.ts";

type Range = readonly [min: number, max: number];

const ANYWHERE: Range = [-5, 5];
const RANGES: Readonly<Record<InputType, Range>> = {
  position: ANYWHERE,
  center: ANYWHERE,
  direction: [-1, 1],
  normal: [-1, 1],
  offset: ANYWHERE,
  radius: [0, 3],
  halfSize: [0, 3],
  turn: [-1, 1],
  angles: [-3.15, 3.15],
  points: ANYWHERE,
  vertices: ANYWHERE,
  indices: [0, 2],
};

/** Annotations have no kind, and their fields mean what a shape's field of that name does. */
const typeOf = (field: string): InputType =>
  Object.values(INPUTS).find((inputs) => field in inputs)?.[field] ?? "position";

/** One range for all of a field's numbers, wide enough that none starts at an end stop. */
function rangeOf(type: InputType, numbers: readonly number[]): { min: number; max: number } {
  const [min, usual] = RANGES[type];
  const largest = Math.max(...numbers.map(Math.abs));
  const max = largest < usual ? usual : Math.ceil(1.5 * largest);
  return { min: min < 0 ? -max : 0, max };
}

/** A range control for each number in the fields of the shape `id`. */
export function fieldSliders(id: string, fields: NumericFields, category: string): ArgTypes {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, field]) => {
      const values = flatten(id, { [name]: field });
      const control = { type: "range", step: 0.01, ...rangeOf(typeOf(name), Object.values(values)) } as const;
      return Object.keys(values).map((key) => [
        key,
        { name: key.slice(id.length + 1).replaceAll("_", " "), type: "number", control, table: { category } },
      ]);
    }),
  );
}

/** Whether a number would move its shape, or turn it, out of a flat figure's plane. */
function leaves(plane: string, field: string, key: string): boolean {
  const axis = /_([xyz])$/.exec(key)?.[1];
  return axis !== undefined && plane.includes(axis) === (typeOf(field) === "angles");
}

/** A range control for each number of a preset, grouped by shape. */
export function slidersFor({ shapes, dials = {}, plane }: Preset): ArgTypes<Values> {
  const sliders: ArgTypes<Values> = {};
  for (const [key, { label, min, max, step }] of Object.entries(dials)) {
    Object.assign(sliders, {
      [key]: { name: label, type: "number", control: { type: "range", min, max, step } },
    });
  }
  for (const [id, spec] of Object.entries(shapes)) {
    const { points, ...fields } = fieldsOf(spec);
    Object.assign(sliders, fieldSliders(id, fields, spec.label ?? id));
    // A hull's points are too many for sliders. They are args all the same, so that a link keeps a dragged one.
    const hidden = Object.keys(flatten(id, points ? { points } : {}));
    for (const [name, field] of Object.entries(plane ? fields : {}))
      hidden.push(...Object.keys(flatten(id, { [name]: field })).filter((key) => leaves(plane!, name, key)));
    for (const key of hidden) Object.assign(sliders, { [key]: { type: "number", table: { disable: true } } });
  }
  return sliders;
}
