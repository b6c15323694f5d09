import temml from "temml";
import { expect, test } from "vitest";
import { explain } from "../../src/explain/index.ts";
import { METHOD_TITLES } from "../../src/explain/words/shared.ts";
import { workThrough } from "../../src/explain/workThrough.ts";
import { sphere } from "../../src/geometry/index.ts";
import { claimsIn } from "./arithmetic.ts";
import { scenesOf } from "./scenes.ts";

const COUNT = Number(process.env.CASES ?? 6);

test.each([
  ["1.5^2 + (-2)^2 = 6.25", "1.5^2 + -2^2 = 6.25"],
  ["(1, 0, 0) \\times (0, 1, 0) = (0, 0, 1)", "(1, 0, 0) \\times (0, 1, 0) = (0, 0, -1)"],
  ["t = -\\frac{3}{-0.5} = 6", "t = -\\frac{3}{-0.5} = 6.2"],
  ["\\tone{gap}{1.801 > 1.8}", "\\tone{gap}{1.8 > 1.8}"],
])("the calculator accepts %s and refuses %s", (right, wrong) => {
  expect([right, wrong].map((row) => claimsIn(row).map(({ holds }) => holds))).toEqual([[true], [false]]);
});

test.each(["random", "grid", "touching", "decimal", "aimed"])(
  "every sum and comparison shown holds: %s",
  (family) => {
    const checked = new Set();
    const wrong = scenesOf(family, COUNT).flatMap(({ a, b, note }) => {
      const { method, steps } = workThrough(b, a);
      const claims = steps.flatMap(({ formula }) => formula.flatMap(claimsIn));
      if (claims.length > 0) checked.add(method);
      return claims.filter(({ holds }) => !holds).map(({ text }) => `${text} in ${note}`);
    });
    expect(wrong.slice(0, 3)).toEqual([]);
    if (family !== "aimed") expect(checked).toEqual(new Set(Object.keys(METHOD_TITLES)));
  },
);

test.each(["grid", "scaled", "collapsed"])("every formula is standard TeX: %s", (family) => {
  for (const { a, b, note } of scenesOf(family, 2))
    for (const { formula } of explain(a, b).steps)
      expect(
        () => temml.renderToString(formula, { displayMode: true, throwOnError: true }),
        note,
      ).not.toThrow();
});

test("a near miss shows as many digits as it takes to see it", () => {
  const { steps } = explain(sphere({ radius: 1 }), sphere({ center: [2.0001, 0, 0], radius: 1 }));
  expect(steps.at(-1).formula).toContain("4.0004 > 4");
});
