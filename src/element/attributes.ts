import { CODE_LANGUAGES } from "../explain/listings/languages.ts";
import { QUERIES } from "../explain/queries.ts";
import { INPUTS, type InputType } from "../geometry/kinds.ts";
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
  marks: parse.flag,
  transition: parse.flag,
  plane: parse.oneOf("xy", "xz", "yz"),
};

const CODE: Attributes = { "code-language": parse.oneOf(...Object.keys(CODE_LANGUAGES)) };

export const LESSON: Attributes = {
  name: parse.text,
  preset: parse.text,
  values: parse.json('{"ball_radius": 2}'),
  ...CODE,
};

export const LESSON_PAGE: Attributes = { name: parse.text, href: parse.text, lessons: parse.text };

// HTML owns `title`, and shows it as a tooltip.
export const EXERCISE: Attributes = {
  name: parse.text,
  question: parse.text,
  heading: parse.text,
  query: parse.oneOf(...QUERIES),
  move: parse.vector,
  reveal: parse.flag,
};

export const EXPLANATION: Attributes = { between: parse.twoNames, step: parse.step, ...CODE };

export const SWEEP: Attributes = {
  between: parse.twoNames,
  move: parse.vector,
  time: parse.number,
  steps: parse.flag,
  step: parse.step,
};

const CAPTION: Attributes = { label: parse.text, tex: parse.text, color: parse.text };
const ENDS: Attributes = { start: parse.vector, end: parse.vector };

export const ANNOTATIONS = {
  label: { position: parse.vector, tex: parse.text, color: parse.text },
  arrow: { ...ENDS, dashed: parse.flag, ...CAPTION },
  polygon: { points: parse.vectors, ...CAPTION },
  angle: { vertex: parse.vector, from: parse.vector, to: parse.vector, ...CAPTION },
  dimension: { ...ENDS, offset: parse.number, ...CAPTION },
  axes: { length: parse.number, color: parse.text },
  marks: { marks: parse.json('[{"kind": "point", "tone": "hit", "at": [0, 0, 0]}]') },
} satisfies Record<string, Attributes>;

export type AnnotationName = keyof typeof ANNOTATIONS;

const PARSERS: Readonly<Record<InputType, parse.Parser<unknown>>> = {
  position: parse.vector,
  center: parse.vector,
  direction: parse.vector,
  normal: parse.vector,
  offset: parse.number,
  radius: parse.number,
  halfSize: parse.vector,
  turn: parse.quaternion,
  angles: parse.vector,
  points: parse.triples,
  vertices: parse.triples,
  indices: parse.triples,
};

export function shapeAttributes(kind: Kind): Attributes {
  const fields = Object.entries(INPUTS[kind]);
  return {
    ...Object.fromEntries(fields.map(([field, type]) => [kebabCase(field), PARSERS[type]])),
    name: parse.text,
    label: parse.text,
    color: parse.text,
    body: parse.text,
    movable: parse.flag,
    passive: parse.flag,
  };
}
