import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { expect, test } from "vitest";
import { intersects } from "../../src/geometry/index.ts";
import { makeShape } from "../../src/geometry/makeShape.ts";
import { TASKS } from "../../src/practice/exercise/catalogue/tasks.ts";
import { Exercise } from "../../src/practice/index.ts";
import { importBundled } from "./importBundled.mjs";

const { exportCases } = await importBundled("src/practice/exercise/exportCases.ts");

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

test("exported cases state their conventions", () => {
  const { conventions } = JSON.parse(exportCases("obb-plane", TASKS["obb-plane"], false));
  expect(conventions.plane).toContain("dot(normal, p) = distance");
  expect(conventions.obb).toMatch(/axes holds .* quaternion is \[x, y, z, w\]/);
});

const SHAPES = {
  point: { position: [0, 0, 0] },
  segment: { start: [0, 0, 0], end: [1, 0, 0] },
  capsule: { start: [0, 0, 0], end: [1, 0, 0], radius: 1 },
};
const own = (more) => ({ name: "mine", question: "Do they?", sample: TASKS["ray-box"].sample, ...more });
const shown = (props) => renderToString(createElement(Exercise, props)).replaceAll("&quot;", '"');

test("a task of one's own gets starter code that lists the fields of its kinds", () => {
  const sample = ["segment", "capsule"].map((kind) => makeShape(kind, SHAPES[kind]));
  expect(shown({ task: own({ sample, names: ["stick", "pill"] }) })).toMatch(
    /Segment and capsule.*stick\.end.*pill\.radius.*function intersects\(stick, pill\)/s,
  );
});

test.each([
  ["task must be { name, question", null],
  ["task.name is missing", own({ name: undefined })],
  ["task.question must be text", own({ question: 7 })],
  ["task.sample must be two shapes", own({ sample: [] })],
  ["task.sample[1] must be a shape", own({ sample: [{ kind: "point", ...SHAPES.point }, "box"] })],
  [
    "task.sample[0]: sphere: radius must not be negative",
    own({ sample: [{ kind: "sphere", radius: -1 }, {}] }),
  ],
  ["task.names must be two different names", own({ names: ["my ray", "b"] })],
  ["task.hints must be a list", own({ hints: "Think." })],
])("a wrong task is told: %s", (message, task) => expect(shown({ task })).toContain(message));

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
