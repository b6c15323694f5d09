import { expect } from "vitest";

/** Compares numbers, or lists of them, to 12 places. */
export function expectNear(actual, expected, digits = 12) {
  if (!Array.isArray(expected)) return expect(actual).toBeCloseTo(expected, digits);
  expect(actual).toHaveLength(expected.length);
  expected.forEach((each, i) => expectNear(actual[i], each, digits));
}
