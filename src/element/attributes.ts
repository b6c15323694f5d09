import { FIELD_NAMES } from "../geometry/fieldNames.ts";
import type { Kind } from "../geometry/shapes.ts";
import * as parse from "./parse.ts";

/** An element's attributes, each with its parser. */
export type Attributes = Readonly<Record<string, parse.Parser<unknown>>>;

export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, (c) => `-${c.toLowerCase()}`);
export const camelCase = (name: string): string => name.replace(/-(\w)/g, (_, c: string) => c.toUpperCase());

export const FIGURE: Attributes = {
  description: parse.text,
  height: parse.pixels,
  "camera-position": parse.vector,
  "camera-target": parse.vector,
  "camera-projection": parse.oneOf("perspective", "orthographic"),
  reveal: parse.flag,
  readout: parse.flag,
  grid: parse.flag,
};

export const LESSON: Attributes = { name: parse.text, preset: parse.text };

export const EXPLANATION: Attributes = { between: parse.twoNames, step: parse.step };

const NOT_VECTORS: Attributes = {
  radius: parse.number,
  distance: parse.number,
  quaternion: parse.quaternion,
};

export function shapeAttributes(kind: Kind): Attributes {
  const fields = FIELD_NAMES[kind].filter((field) => field !== "axes");
  return {
    ...Object.fromEntries(fields.map((field) => [kebabCase(field), NOT_VECTORS[field] ?? parse.vector])),
    name: parse.text,
    label: parse.text,
    color: parse.text,
    body: parse.text,
    movable: parse.flag,
    passive: parse.flag,
  };
}
