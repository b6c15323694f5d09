import { quote } from "../geometry/fields.ts";
import { TOLERANCE } from "../geometry/precision.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { sayWith, texWith } from "./quantities.ts";

type Value = number | Vec3 | string;

/**
 * A template tag for formulas. Backslashes stay as typed, strings go in as TeX, and numbers and vectors are
 * rounded for reading, in brackets where a sign or a power calls for them.
 */
export function tex(source: TemplateStringsArray, ...values: Value[]): string {
  check("tex", source, values);
  return texWith(noiseAmong(values))(source, ...values);
}

/** A template tag for sentences and labels. Numbers and vectors are rounded as `tex` rounds them. */
export function say(source: TemplateStringsArray, ...values: Value[]): string {
  check("say", source, values);
  return sayWith(noiseAmong(values))(source, ...values);
}

/** There is no scene to take a scale from: a number reads as 0 if it is rounding error beside the others. */
const noiseAmong = (values: readonly Value[]): number =>
  TOLERANCE * Math.max(0, ...values.flat().map((x) => (Number.isFinite(x) ? Math.abs(x as number) : 0)));

function check(tag: string, source: TemplateStringsArray, values: readonly unknown[]): void {
  if (!Array.isArray(source?.raw)) throw new Error(`${tag} is a template tag: write ${tag}\`x = \${x}\`.`);
  for (const [i, value] of values.entries()) {
    const isVector = Array.isArray(value) && value.length === 3 && value.every((x) => typeof x === "number");
    if (!isVector && typeof value !== "number" && typeof value !== "string")
      throw new Error(
        `${tag}: value ${i + 1} must be a number, a vector or a string, but is ${quote(value)}.`,
      );
  }
}
