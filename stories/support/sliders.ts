import type { ArgTypes } from "@storybook/react-vite";
import { INPUTS, type InputType } from "../../src/geometry/kinds.ts";
import type { Preset, Values } from "../../src/lessons/types.ts";
import { fieldsOf, flatten, type NumericFields } from "../../src/lessons/values.ts";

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
function rangeOf(field: string, value: number): { min: number; max: number } {
  const type = Object.values(INPUTS).find((inputs) => field in inputs)?.[field];
  const [min, usual] = type ? RANGES[type] : ANYWHERE;
  const max = Math.max(usual, Math.ceil(Math.abs(value)));
  return { min: min < 0 ? -max : 0, max };
}

/** A range control for each number in the fields of the shape `id`. */
export function fieldSliders(id: string, fields: NumericFields, category: string): ArgTypes {
  return Object.fromEntries(
    Object.entries(flatten(id, fields)).map(([key, value]) => {
      const words = key.slice(id.length + 1).split("_");
      const control = { type: "range", step: 0.01, ...rangeOf(words[0]!, value) } as const;
      return [key, { name: words.join(" "), type: "number", control, table: { category } }];
    }),
  );
}

/** A range control for each number of a preset, grouped by shape. */
export function slidersFor({ shapes, dials = {} }: Preset): ArgTypes<Values> {
  const sliders: ArgTypes<Values> = {};
  for (const [key, { label, min, max, step }] of Object.entries(dials)) {
    Object.assign(sliders, {
      [key]: { name: label, type: "number", control: { type: "range", min, max, step } },
    });
  }
  for (const [id, spec] of Object.entries(shapes)) {
    Object.assign(sliders, fieldSliders(id, fieldsOf(spec), spec.label ?? id));
  }
  return sliders;
}
