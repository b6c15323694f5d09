import { TOLERANCE } from "../geometry/precision.ts";
import type { Message } from "../messages/Message.ts";
import { roundFormula } from "./arithmetic/roundFormula.ts";
import { written, type Numeral } from "./arithmetic/tokens.ts";
import { DECIMALS, formatNumber } from "./format.ts";

/** Three coordinates, or two in a flat figure. */
export type Vector = readonly number[];

/** A bare number or vector is a length, which reads as 0 within the scene's rounding error. */
export type Quantity =
  number | Vector | { readonly value: number | Vector; readonly noise: number; readonly decimals?: number };

/** A ratio or a unit vector: its rounding error does not grow with the scene. */
export const pure = (value: number | Vector): Quantity => ({ value, noise: TOLERANCE });

/** A value that reads as 0 only if it is 0. */
export const exact = (value: number, decimals?: number): Quantity => ({ value, noise: 0, decimals });

/** A vector of the world without its coordinate on `axis`. Any other quantity stays as it is. */
export function without(axis: number, quantity: Quantity): Quantity {
  if (typeof quantity === "number") return quantity;
  if ("noise" in quantity) return { ...quantity, value: without(axis, quantity.value) as number | Vector };
  return quantity.length === 3 ? quantity.filter((_, i) => i !== axis) : quantity;
}

function print(quantity: Quantity, lengthNoise: number, printPart: (part: Numeral) => string): string {
  const {
    value,
    noise,
    decimals = DECIMALS,
  }: Exclude<Quantity, number | Vector> = typeof quantity === "object" && "noise" in quantity
    ? quantity
    : { value: quantity, noise: lengthNoise };
  const part = (value: number): string => printPart({ value, noise, decimals });
  return typeof value === "number" ? part(value) : `(${value.map(part).join(", ")})`;
}

export const quantityText = (quantity: Quantity, lengthNoise: number): string =>
  print(quantity, lengthNoise, ({ value, noise, decimals }) => formatNumber(value, noise, decimals));

export type Tex = (source: TemplateStringsArray, ...values: (Quantity | string)[]) => string;

/** A template tag that writes quantities into TeX with all their digits, for `roundFormula` to finish. */
export const unroundedTex =
  (lengthNoise: number): Tex =>
  (source, ...values) =>
    String.raw(source, ...values.map((v) => (typeof v === "string" ? v : print(v, lengthNoise, written))));

/** A template tag for a whole formula. */
export const texWith =
  (lengthNoise: number): Tex =>
  (source, ...values) =>
    roundFormula([unroundedTex(lengthNoise)(source, ...values)]).join("");

/** A template tag for plain text. */
export const sayWith =
  (lengthNoise: number): Tex =>
  (source, ...values) =>
    String.raw(
      { raw: source },
      ...values.map((v) => (typeof v === "string" ? v : quantityText(v, lengthNoise))),
    );

const TEX_ESCAPES: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
};

/** Words as a term of a formula. Next to a bare \text, browsers drop the space round an operator. */
export function word(message: Message): string {
  const text = message.text();
  if (/^[a-z ]*$/i.test(text)) return `\\mathrm{${text.replaceAll(" ", "\\ ")}}`;
  return `\\mathord{\\text{${text.replaceAll(/[\\^~#$%&_{}]/g, (c) => TEX_ESCAPES[c] ?? `\\${c}`)}}}`;
}
