import { TOLERANCE } from "../geometry/tolerance.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { formatNumber, formatVector } from "./format.ts";

/** A bare number or vector is a length, which reads as 0 within the scene's rounding error. */
export type Quantity =
  number | Vec3 | { readonly value: number | Vec3; readonly noise: number; readonly decimals?: number };

/** A ratio or a unit vector: its rounding error does not grow with the scene. */
export const pure = (value: number | Vec3): Quantity => ({ value, noise: TOLERANCE });

/** A value that reads as 0 only if it is 0. */
export const exact = (value: number): Quantity => ({ value, noise: 0 });

/** The two terms of x − y, with a digit more where the rounded ones would seem not to give the rounded result. */
export function termsOfDifference(x: number, y: number, noise: number): [Quantity, Quantity] {
  const hundredths = (value: number): number => Math.round(100 * Number(value.toFixed(2)));
  const decimals = hundredths(x) - hundredths(y) === hundredths(x - y) ? 2 : 3;
  return [
    { value: x, noise, decimals },
    { value: y, noise, decimals },
  ];
}

export function quantityText(quantity: Quantity, lengthNoise: number): string {
  const { value, noise, decimals }: Exclude<Quantity, number | Vec3> =
    typeof quantity === "object" && "noise" in quantity ? quantity : { value: quantity, noise: lengthNoise };
  return typeof value === "number" ? formatNumber(value, noise, decimals) : formatVector(value, noise);
}

const toTex = (text: string): string =>
  text
    .replaceAll("−", "-")
    .replaceAll("∞", "\\infty ")
    .replaceAll(/([\d.]+)e\+?(-?\d+)/g, "$1{\\times}10^{$2}");

const AFTER_OPERATOR = /(?:[-+]|\\times)\s*(?:\\[A-Z]\{)?$/;
const BEFORE_POWER = /^\}?\^/;

export type Tex = (source: TemplateStringsArray, ...values: (Quantity | string)[]) => string;

/** A template tag that writes quantities into TeX, in brackets where a sign or a power calls for them. */
export const texWith =
  (lengthNoise: number): Tex =>
  ({ raw }, ...values) =>
    values.reduce<string>((before, value, i) => {
      const after = raw[i + 1] ?? "";
      if (typeof value === "string") return before + value + after;
      const text = quantityText(value, lengthNoise);
      const negative = text.startsWith("−");
      const bracketed = BEFORE_POWER.test(after)
        ? negative || text.includes("e")
        : negative && AFTER_OPERATOR.test(before);
      return before + (bracketed ? `(${toTex(text)})` : toTex(text)) + after;
    }, raw[0] ?? "");

/** "x < y" or "x > y", with as many digits as it takes to tell the two apart. */
export function inequality(x: number, y: number, noise: number): string {
  let [left, right] = [formatNumber(x, noise), formatNumber(y, noise)];
  for (let digits = 4; left === right && digits <= 17; digits++)
    [left, right] = [String(Number(x.toPrecision(digits))), String(Number(y.toPrecision(digits)))];
  return `${toTex(left)} ${x === y ? "=" : x < y ? "<" : ">"} ${toTex(right)}`;
}

/** Words as a term of a formula. Next to \text, browsers drop the space round an operator. */
export const word = (text: string): string => `\\mathrm{${text.replaceAll(" ", "\\ ")}}`;
