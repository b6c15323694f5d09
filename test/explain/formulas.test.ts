import temml from "temml";
import { expect, test } from "vitest";
import { formatTerms } from "../../src/explain/format.ts";
import { explain, say, tex } from "../../src/explain/index.ts";
import { METHOD_TITLES } from "../../src/explain/words/shared.ts";
import { workThrough } from "../../src/explain/workThrough.ts";
import { aabb, capsule, plane, ray, sphere, triangle } from "../../src/geometry/index.ts";
import { ko } from "../../src/locales/ko/index.ts";
import { FAMILIES } from "../oracle/families.ts";
import { claimsIn } from "./arithmetic.ts";
import { scenesOf } from "./scenes.ts";

const COUNT = Number(process.env.CASES ?? 3);
const SEED = Number(process.env.SEED ?? 1);

test.each([
  ["1.5^2 + (-2)^2 = 6.25", "1.5^2 + -2^2 = 6.25"],
  ["(1, 0, 0) \\times (0, 1, 0) = (0, 0, 1)", "(1, 0, 0) \\times (0, 1, 0) = (0, 0, -1)"],
  ["t = -\\frac{3}{-0.5} = 6", "t = -\\frac{3}{-0.5} = 6.2"],
  ["1.0004 - 1 = 0.0004", "1 - 1 = 0.0004"],
  ["20000001 - 2{\\times}10^{7} = 1", "2{\\times}10^{7} - 2{\\times}10^{7} = 1"],
  ["\\frac{-3}{-0.997} = 3.01", "\\frac{-3}{-1} = 3.01"],
  ["1.01 - 1.01 = 0", "1.01 - 1 = 0"],
  ["\\tone{gap}{1.801 > 1.8}", "\\tone{gap}{1.8 > 1.8}"],
])("the calculator accepts %s and refuses %s", (right, wrong) => {
  expect([right, wrong].map((row) => claimsIn(row).map(({ holds }) => holds))).toEqual([[true], [false]]);
});

test.each(Object.keys(FAMILIES))("every sum and comparison shown holds: %s", (family) => {
  const checked = new Set();
  const wrong = scenesOf(family, COUNT, SEED).flatMap(({ a, b, note }) => {
    const { method, steps } = workThrough(b, a);
    const claims = steps.flatMap(({ rows }) => rows.flatMap(claimsIn));
    // Only what is true within the slack alone may be shown as approximate.
    if (["random", "grid"].includes(family)) expect(JSON.stringify(steps), note).not.toContain("approx");
    if (claims.length > 0) checked.add(method);
    return claims.filter(({ holds }) => !holds).map(({ text }) => `${text} in ${note}`);
  });
  expect(wrong.slice(0, 3)).toEqual([]);
  // hulls.test.ts checks the sums of GJK, and a descent shows only counts.
  const withSums = Object.keys(METHOD_TITLES).filter((method) => !["gjk", "tree-descent"].includes(method));
  if (family === "random") expect(checked).toEqual(new Set(withSums));
});

test.each(["grid", "scaled", "collapsed"])("every formula is standard TeX: %s", (family) => {
  for (const { a, b, note } of scenesOf(family, 2))
    for (const { formula } of [...explain(a, b).steps, ...explain(b, a, { messages: ko }).steps])
      expect(
        () => temml.renderToString(formula, { displayMode: true, throwOnError: true, strict: true }),
        note,
      ).not.toThrow();
});

test("a near miss shows as many digits as it takes to see it", () => {
  const { steps } = explain(sphere({ radius: 1 }), sphere({ center: [2.0001, 0, 0], radius: 1 }));
  expect(steps.at(-1).formula).toContain("4.0004 > 4");
});

const CUBE = aabb({ halfSize: [1, 1, 1] });
const textOf = (a, b) =>
  JSON.stringify(explain(a, b).steps.map(({ sentence, formula }) => [sentence, formula]));

test.each([
  ["{1.0004} - {1} = {0.0004 > 0}", CUBE, aabb({ center: [2.0004, 0, 0], halfSize: [1, 1, 1] })],
  [
    "{20000001} - {20000000} = {1 > 0}",
    aabb({ halfSize: [2e7, 1, 1] }),
    aabb({ center: [2e7 + 2, 0, 0], halfSize: [1, 1, 1] }),
  ],
  [
    "{3}{-0.997} = 3.01",
    ray({ origin: [0, 3, 0], direction: [0.08, -1, 0] }),
    plane({ normal: [0, 1, 0], distance: 0 }),
  ],
  [
    "within 2.0001. The radii reach only 2,",
    sphere({ center: [2.0001, 0, 0], radius: 1 }),
    capsule({ start: [0, -1, 0], end: [0, 1, 0], radius: 1 }),
  ],
])("operands gain digits: %s", (shown, a, b) => {
  expect(textOf(a, b)).toContain(shown);
});

test("weights add up to 1 as shown, in the formula, the picture and the bars", () => {
  const flat = triangle({ a: [0, 0, 0], b: [1, 0, 0], c: [0, 1, 0] });
  const { formula, marks, weights } = explain(
    ray({ origin: [0.498, 0.186, 1], direction: [0, 0, -1] }),
    flat,
  ).steps.at(-1);
  expect(formatTerms(weights)).toEqual(["0.316", "0.498", "0.186"]);
  expect(marks.slice(0, 3).map(({ label }) => label)).toEqual(["α = 0.316", "β = 0.498", "γ = 0.186"]);
  expect(formula).toMatch(/= \{0.316\}.*= \{0.498\}.*= \{0.186\}/);
  expect(formatTerms([0.25, 0.5, 0.25])).toEqual(["0.25", "0.5", "0.25"]);
  expect(formatTerms([1 / 3, 1 / 3, 1 / 3])).toEqual(["0.3333", "0.3333", "0.3333"]);
});

test("an author's formula gets the same care, and no more digits than it needs", () => {
  const [x, y] = [1.0004, 1];
  expect(tex`g = ${x} - ${y} = ${x - y} > 0`).toBe("g = 1.0004 - 1 = 0.0004 > 0");
  expect(tex`${-3} / ${-0.99681} = ${3 / 0.99681}`).toBe("-3 / (-0.997) = 3.01");
  expect(tex`${Math.PI} + ${1} = ${Math.PI + 1}`).toBe("3.14 + 1 = 4.14");
  expect(tex`x + ${1.234} = ${5.678}`).toBe("x + 1.23 = 5.68");
  // What is false at any length stays as it was written.
  expect(tex`${1.234} + ${1} = ${3}`).toBe("1.23 + 1 = 3");
});

test("an author's sentence is rounded as a formula is", () => {
  expect(say`${"The gap"} is ${-Math.PI} at ${[1 / 3, 1e-17, 2]}.`).toBe("The gap is −3.14 at (0.33, 0, 2).");
  expect(() => say`${null}`).toThrow("say: value 1 must be a number, a vector or a string, but is null.");
});
