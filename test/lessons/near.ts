import { expect } from "vitest";

/** Matches a list of numbers to so many decimal places. */
export const near = (numbers, digits = 9) => numbers.map((number) => expect.closeTo(number, digits));
