// An author's method may return anything. These name the first field that the panel could not show.
import { quote } from "../geometry/fields.ts";
import type { Mark, Tone } from "./marks.ts";
import type { ExplanationResult } from "./types.ts";

type Check = (value: unknown, path: string) => void;

const is =
  (wanted: string, test: (value: unknown) => boolean): Check =>
  (value, path) => {
    if (!test(value)) throw new Error(`${path} must be ${wanted}, but is ${quote(value)}.`);
  };

const optional =
  (check: Check): Check =>
  (value, path) =>
    value === undefined ? undefined : check(value, path);

const oneOf = (...choices: string[]): Check =>
  is(`one of ${choices.join(", ")}`, (value) => choices.includes(value as string));

const listOf =
  (check: Check): Check =>
  (value, path) => {
    is("an array", Array.isArray)(value, path);
    for (const [i, item] of (value as unknown[]).entries()) check(item, `${path}[${i}]`);
  };

const object = is(
  "an object",
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
);

const fields =
  (required: Record<string, Check>, others: Record<string, Check> = {}): Check =>
  (value, path) => {
    object(value, path);
    const given = value as Record<string, unknown>;
    for (const [key, check] of Object.entries(required)) check(given[key], `${path}.${key}`);
    for (const [key, check] of Object.entries(others)) optional(check)(given[key], `${path}.${key}`);
  };

const text = is("a string", (value) => typeof value === "string");
const flag = is("true or false", (value) => typeof value === "boolean");
const number = is("a finite number", Number.isFinite);
const line = is("a line number from 1", (value) => Number.isInteger(value) && (value as number) >= 1);
const vector = is(
  "three finite numbers",
  (v) => Array.isArray(v) && v.length === 3 && v.every(Number.isFinite),
);
const TONES: Tone[] = ["a", "b", "ink", "muted", "hit", "gap", "cornerA", "cornerB", "cornerC"];
const tone = oneOf(...TONES);
const language = fields({}, { lang: text, dir: oneOf("ltr", "rtl") });

const MARK_FIELDS: Record<Mark["kind"], Record<string, Check>> = {
  point: { at: vector },
  label: { at: vector },
  segment: { start: vector, end: vector },
  arrow: { start: vector, end: vector },
  line: { through: vector, direction: vector },
  polygon: { points: listOf(vector) },
  circle: { center: vector, normal: vector, radius: number },
  plane: { through: vector, normal: vector, radius: number },
};

const mark: Check = (value, path) => {
  const style = {
    label: text,
    tex: text,
    color: text,
    backdrop: flag,
    stroke: oneOf("thin", "dashed", "thick"),
  };
  fields({ kind: oneOf(...Object.keys(MARK_FIELDS)), tone }, style)(value, path);
  fields(MARK_FIELDS[(value as Mark).kind])(value, path);
};

/** Throws unless `value` is an array of marks. `path` names it. */
export const checkMarks: Check = listOf(mark);

const phrase: Check = (value, path) =>
  (value as { name?: unknown } | null)?.name === undefined
    ? fields({ text }, { tone, style: oneOf("variable", "verdict"), language })(value, path)
    : fields({ name: oneOf("a", "b") })(value, path);

const piece: Check = (value, path) => (typeof value === "string" ? undefined : phrase(value, path));
const prose: Check = (value, path) => (Array.isArray(value) ? listOf(piece) : text)(value, path);

const bars = fields(
  { spans: listOf(fields({ tone, from: number, to: number })) },
  { note: text, state: oneOf("overlap", "gap", "wayOut", "skipped") },
);

const step = fields(
  { sentence: text, formula: text, marks: checkMarks, lines: listOf(line) },
  {
    id: text,
    title: prose,
    group: prose,
    decides: flag,
    bars,
    weights: vector,
    view: fields({ direction: vector, target: vector }, { throughGap: flag }),
    phrases: listOf(phrase),
    rows: listOf(text),
    language,
  },
);

const terms: Check = (value, path) => {
  object(value, path);
  for (const [term, given] of Object.entries(value as object)) tone(given, `${path}[${quote(term)}]`);
};

const result = fields(
  { method: text, intersects: flag, code: text, steps: listOf(step) },
  {
    title: text,
    names: fields({}, { a: text, b: text }),
    terms,
    helpersFrom: line,
    footnote: prose,
    aside: fields({ points: listOf(vector) }, { anchor: vector }),
    language,
  },
);

export function checkResult(value: unknown): asserts value is ExplanationResult {
  if (value instanceof Promise) throw new Error("the method's result must be plain data, but is a promise.");
  result(value, "the method's result");
  if ((value as ExplanationResult).steps.length === 0)
    throw new Error("the method's result.steps must hold at least one step.");
}
