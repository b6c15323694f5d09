import type { ArgTypes } from "@storybook/react-vite";
import type { Preset, Values } from "../../src/lessons/types.ts";
import { fieldsOf, flatten, type NumericFields } from "../../src/lessons/values.ts";

function rangeOf(field: string, value: number): { min: number; max: number } {
  const usual = { rotation: 3.15, normal: 1, direction: 1, radius: 3, halfSize: 3 }[field] ?? 5;
  const max = Math.max(usual, Math.ceil(Math.abs(value)));
  return { min: field === "radius" || field === "halfSize" ? 0 : -max, max };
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
