import type { Values } from "../../src/lessons/types.ts";

const COMPONENTS = ["x", "y", "z"];

/** A number, a vector, or a list of vectors. */
export const isNumeric = (prop: unknown): boolean =>
  typeof prop === "number" || (Array.isArray(prop) && prop.every(isNumeric));

const keyOf = (key: string, part: unknown, i: number): string =>
  `${key}_${typeof part === "number" ? COMPONENTS[i] : i + 1}`;

/** A numeric prop as flat values, such as `box_center_x` or `polygon_points_2_y`. */
export function numbersIn(key: string, prop: unknown): Values {
  if (!Array.isArray(prop)) return { [key]: prop as number };
  return Object.assign({}, ...prop.map((part, i) => numbersIn(keyOf(key, part, i), part))) as Values;
}

/** The same prop, with the present values in it. */
export function withNumbers(key: string, prop: unknown, values: Values): unknown {
  return Array.isArray(prop)
    ? prop.map((part, i) => withNumbers(keyOf(key, part, i), part, values))
    : values[key];
}
