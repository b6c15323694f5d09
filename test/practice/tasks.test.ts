import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { describe, expect, test } from "vitest";
import { makeShape } from "../../src/geometry/construct.ts";
import { intersects } from "../../src/geometry/index.ts";
import { TASKS } from "../../src/practice/exercise/catalogue/tasks.ts";
import { exportCases } from "../../src/practice/exercise/exportCases.ts";
import { kindsOf, solutionOf, starterOf } from "../../src/practice/exercise/task.ts";
import { Exercise, findCounterexample } from "../../src/practice/index.ts";
import { HELPERS } from "../../src/practice/sandbox/helpers.ts";

// oxlint-disable-next-line typescript/no-implied-eval -- the code under test is the exercises' own text
const compile = (code) => new Function(`"use strict"; ${code}\nreturn intersects;`)();

describe.each(Object.entries(TASKS))("%s", (_, task) => {
  test("the starter runs and fails; the solution passes, at the strict level too unless it says why not", () => {
    const solution = compile(HELPERS + solutionOf(task));
    expect(findCounterexample(...kindsOf(task), compile(starterOf(task))).expected).toBe(true);
    if (task.strictGap) expect(findCounterexample(...kindsOf(task), solution)).toBeNull();
    const strictFind = findCounterexample(...kindsOf(task), solution, { strict: true });
    expect(strictFind === null, JSON.stringify(strictFind)).toBe(!task.strictGap);
  });
});

test("exported cases are valid shapes with right answers, and the strict level adds to them", () => {
  const [standard, strict] = [false, true].map((level) =>
    JSON.parse(exportCases("ray-box", TASKS["ray-box"], level)),
  );
  expect(standard).toMatchObject({ version: 1, exercise: "ray-box", kinds: ["ray", "aabb"], strict: false });
  const isWrong = ({ a, b, expected }) => intersects(makeShape("ray", a), makeShape("aabb", b)) !== expected;
  expect(strict.cases.filter(isWrong)).toEqual([]);
  expect(new Set(standard.cases.map((row) => row.expected))).toEqual(new Set([true, false]));
  const hasFlatBox = ({ cases }) => cases.some(({ b }) => b.halfSize.includes(0));
  expect([hasFlatBox(standard), hasFlatBox(strict)]).toEqual([false, true]);
});

test("an exercise renders on a server, with its starter code", () => {
  expect(renderToString(createElement(Exercise, { name: "sphere-obb" }))).toContain(
    "function intersects(sphere, box)",
  );
});

test.each(["nope", "constructor", undefined])("the unknown name %s gets the list of known ones", (name) => {
  const html = renderToString(createElement(Exercise, { name }));
  expect(html).toContain("there is no exercise named");
  expect(html).toContain(Object.keys(TASKS).join(", "));
});
