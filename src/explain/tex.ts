import { quote } from "../geometry/fields.ts";
import { TOLERANCE } from "../geometry/tolerance.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { texWith } from "./quantities.ts";

type Value = number | Vec3 | string;

/**
 * A template tag for formulas. Backslashes stay as typed, strings go in as TeX, and numbers and vectors are
 * rounded for reading, in brackets where a sign or a power calls for them.
 */
export function tex(source: TemplateStringsArray, ...values: Value[]): string {
  if (!Array.isArray(source?.raw)) throw new Error("tex is a template tag: write tex`x = ${x}`.");
  values.forEach(checkValue);
  // There is no scene to take a scale from: a number reads as 0 if it is rounding error beside the others.
  const sizes = values.flat().map((value) => (Number.isFinite(value) ? Math.abs(value as number) : 0));
  return texWith(TOLERANCE * Math.max(0, ...sizes))(source, ...values);
}

function checkValue(value: unknown, i: number): void {
  const isVector = Array.isArray(value) && value.length === 3 && value.every((x) => typeof x === "number");
  if (!isVector && typeof value !== "number" && typeof value !== "string")
    throw new Error(`tex: value ${i + 1} must be a number, a vector or a string, but is ${quote(value)}.`);
}
