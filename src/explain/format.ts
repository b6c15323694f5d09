import type { Vec3 } from "../geometry/vector.ts";

/**
 * A number rounded for reading, with a true minus sign and never "−0". A small value keeps two
 * significant digits, so a real gap never reads as 0; pass `noise` to have rounding error read as 0.
 */
export function formatNumber(value: number, noise = 0, decimals = 2): string {
  const size = Math.abs(value);
  if (size <= noise) return "0";
  const digits = size === Infinity ? "∞" : roundedDigits(size, decimals);
  return value < 0 ? `−${digits}` : digits;
}

export const formatVector = (v: Vec3, noise = 0): string =>
  `(${v.map((value) => formatNumber(value, noise)).join(", ")})`;

function roundedDigits(size: number, decimals: number): string {
  if (size < 1e-4 || size >= 1e7)
    return size.toExponential(1).replace(".0e", "e").replace("+", "").replace("-", "−");
  return String(Number(size < 0.1 ? size.toPrecision(2) : size.toFixed(decimals)));
}
