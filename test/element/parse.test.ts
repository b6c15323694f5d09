import { expect, test } from "vitest";
import { flag, number, ParseError, pixels, quaternion, twoNames, vector } from "../../src/element/parse.ts";

test.each([
  "1 -2.5 3",
  "1,-2.5,3",
  "1, -2.5, 3",
  "[1, -2.5, 3]",
  "[ 1 -2.5 3 ]",
  "(1, −2.5, 3)",
  "1 –2.5 3",
  "  +1\n\t-25e−1\u00a03.  ",
])("%j is the vector (1, -2.5, 3)", (text) => {
  expect(vector(text)).toEqual([1, -2.5, 3]);
});

test.each([
  "",
  "1 2",
  "1 2 3 4",
  "1,5 2",
  "1,5 2,5 3,5",
  "1,000,000",
  "1,,3",
  "1,2,3,",
  "1 - 2 3",
  "1-2 3 4",
  "[1 2 3",
  "[1 2 3)",
  "1;2;3",
  "1 2 0x10",
  "1 2 3px",
  "1 2 Infinity",
  "1 2 1e999",
])("%j is refused as a vector", (text) => {
  expect(() => vector(text)).toThrow(ParseError);
});

test("every double survives being written as an attribute", () => {
  const values = [1e-15, -Math.PI * 1e21, 0.1 + 0.2, 0];
  expect(quaternion(values.join(" "))).toEqual(values);
});

test("numbers, heights and flags", () => {
  expect([number(" −.5 "), pixels("300"), pixels("300px")]).toEqual([-0.5, 300, 300]);
  expect(["", "true", "False"].map(flag)).toEqual([true, true, false]);
  for (const text of ["", "1,5", "1 2"]) expect(() => number(text)).toThrow(ParseError);
  for (const text of ["0", "-3", "50%"]) expect(() => pixels(text)).toThrow(ParseError);
  expect(() => flag("no")).toThrow(ParseError);
});

test("two names", () => {
  for (const text of ["a b", " a,b ", "a , b", '["a", "b"]']) expect(twoNames(text)).toEqual(["a", "b"]);
  expect(twoNames('["my box", "a, b"]')).toEqual(["my box", "a, b"]);
  for (const text of ["", "a", "a,", "a b c", "[a b", "[1, 2]"])
    expect(() => twoNames(text)).toThrow(ParseError);
});
