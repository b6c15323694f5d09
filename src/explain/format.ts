import type { Vec3 } from "../geometry/vector.ts";

/** The decimals that a number is shown with, unless its arithmetic needs more. */
export const DECIMALS = 2;
/** With this many, a number reads back as the very same double. */
export const ALL_DECIMALS = 17;

const hasFixedPoint = (size: number): boolean => size >= 0.1 && size < 1e7;

/** A number as it is shown. A small or huge one keeps `decimals` significant digits instead. */
export const rounded = (value: number, decimals = DECIMALS): number =>
  Number(hasFixedPoint(Math.abs(value)) ? value.toFixed(decimals) : value.toPrecision(decimals));

/** What the last digit that `rounded` keeps is worth. */
export function lastPlace(value: number, decimals = DECIMALS): number {
  const size = Math.abs(value);
  return 10 ** ((hasFixedPoint(size) ? 0 : Math.floor(Math.log10(size)) + 1) - decimals);
}

/**
 * A number rounded for reading, with a true minus sign and never "−0". A small value keeps two
 * significant digits, so a real gap never reads as 0; pass `noise` to have rounding error read as 0.
 */
export function formatNumber(value: number, noise = 0, decimals = DECIMALS): string {
  const size = Math.abs(value);
  if (size <= noise) return "0";
  const digits = size === Infinity ? "∞" : digitsOf(size, decimals);
  return value < 0 ? `−${digits}` : digits;
}

function digitsOf(size: number, decimals: number): string {
  const shown = rounded(size, decimals);
  const isPlain = size >= 1e-4 && lastPlace(size, decimals) <= 1;
  return isPlain ? String(shown) : shown.toExponential().replace("+", "").replace("-", "−");
}

export const formatVector = (v: Vec3, noise = 0): string =>
  `(${v.map((value) => formatNumber(value, noise)).join(", ")})`;

function fewestDecimals(suffice: (decimals: number) => boolean): number {
  let decimals = DECIMALS;
  while (decimals < ALL_DECIMALS && !suffice(decimals)) decimals++;
  return decimals;
}

/** The decimals that a reader sees of a number rounded to `decimals`, since zeros at its end are dropped. */
export const visibleDecimals = (value: number, decimals: number): number =>
  fewestDecimals((fewer) => fewer === decimals || rounded(value, fewer) === rounded(value, decimals));

/** The decimals at which two numbers that differ read as different. */
export const decimalsToTellApart = (x: number, y: number): number =>
  fewestDecimals((decimals) => x === y || rounded(x, decimals) !== rounded(y, decimals));

/** Numbers that grow, each with the digits that it takes for them to read as growing. */
export function formatRising(values: readonly number[]): string[] {
  let decimals = DECIMALS;
  return values.map((value, i) => {
    const neighbours = [values[i - 1] ?? value, values[i + 1] ?? value];
    decimals = Math.max(decimals, ...neighbours.map((other) => decimalsToTellApart(value, other)));
    return formatNumber(value, 0, decimals);
  });
}

/** The decimals at which some terms add up as shown: exactly, if two more will do, or else once rounded. */
export function decimalsToAddUp(terms: readonly number[]): number {
  const sum = (values: readonly number[]): number => values.reduce((x, y) => x + y, 0);
  const total = rounded(sum(terms));
  const place = lastPlace(total || Math.max(...terms.map(Math.abs)));
  return fewestDecimals((decimals) => {
    const error = Math.abs(sum(terms.map((term) => rounded(term, decimals))) - total);
    return error <= place * (decimals < DECIMALS + 2 ? 1e-6 : 0.5);
  });
}

/** Numbers that a reader will add up, such as weights, with the digits that it takes to get their sum. */
export function formatTerms(terms: readonly number[], noise = 0): string[] {
  const decimals = decimalsToAddUp(terms);
  return terms.map((term) => formatNumber(term, noise, decimals));
}
