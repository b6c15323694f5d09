import type { Vec3 } from "../../vector.ts";

/** A lesson's scene is a few units across, so a length below this is rounding error. */
export const NOISE = 1e-9;

/** The share of a scene's size that the library's queries count as touching. */
export const TOLERANCE = 1e-12;

// Two decimals, or two digits of a small number, so that a real gap never reads as 0.
const ROUNDED = new Intl.NumberFormat("en", {
  maximumFractionDigits: 2,
  maximumSignificantDigits: 2,
  roundingPriority: "morePrecision",
  useGrouping: false,
});

export const formatNumber = (value: number): string =>
  Math.abs(value) <= NOISE ? "0" : ROUNDED.format(value).replace("-", "−");

export const formatVector = (v: Vec3): string => `(${v.map(formatNumber).join(", ")})`;

/** A template tag for a sentence, with its numbers and vectors rounded for reading. */
export const say = (texts: TemplateStringsArray, ...values: (number | Vec3 | string)[]): string =>
  String.raw(
    { raw: texts },
    ...values.map((value) =>
      typeof value === "string"
        ? value
        : typeof value === "number"
          ? formatNumber(value)
          : formatVector(value),
    ),
  );

/** Terms with as many digits as it takes for them to add up, as shown, to their sum as `formatNumber` shows it. */
export function formatTerms(terms: readonly number[]): string[] {
  const total = (values: readonly number[]): string =>
    formatNumber(values.reduce((sum, value) => sum + value));
  for (let decimals = 2; ; decimals++) {
    const shown = terms.map((term) => Number(term.toFixed(decimals)));
    if (decimals === 6 || total(shown) === total(terms))
      return shown.map((term) => String(term).replace("-", "−"));
  }
}
