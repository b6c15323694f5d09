import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  ANNOTATIONS,
  EXERCISE,
  EXPLANATION,
  FIGURE,
  kebabCase,
  LESSON,
  LESSON_PAGE,
  SWEEP,
  shapeAttributes,
} from "../../src/element/attributes.ts";
import { ALL_KINDS } from "../../src/geometry/kinds.ts";
import { CATALOGUE } from "../../src/lessons/catalogue.generated.ts";
import { ENTRY_POINTS, root } from "./bundle.mjs";
import { describeApi } from "./describeApi.mjs";

const read = (path) => readFileSync(join(root, path), "utf8");

const PROPERTIES = [...new Set(read("dist/style.css").match(/--tangency-[\w-]+/g))].sort();

const ELEMENTS = Object.entries({
  figure: FIGURE,
  lesson: LESSON,
  "lesson-page": LESSON_PAGE,
  "live-figure": {},
  sweep: SWEEP,
  explanation: EXPLANATION,
  exercise: EXERCISE,
  ...ANNOTATIONS,
  ...Object.fromEntries(ALL_KINDS.map((kind) => [kebabCase(kind), shapeAttributes(kind)])),
}).map(([name, attributes]) => ({ tag: `<tangency-${name}>`, attributes: Object.keys(attributes) }));

const presetsOf = async ([name, entry]) =>
  `${name}: ${Object.keys((await entry.load()).lesson.presets).join(", ")}`;

// A line that is gone or changed may break someone's page: see docs/testing.md.
test("the public API is as recorded", async () => {
  const report = [
    ...describeApi(ENTRY_POINTS),
    "## Custom properties",
    PROPERTIES.join("\n"),
    "## Elements and their attributes",
    ELEMENTS.map(({ tag, attributes }) => `${tag} ${attributes.join(", ")}`).join("\n"),
    "## Lessons and their presets, the default first",
    (await Promise.all(Object.entries(CATALOGUE).map(presetsOf))).join("\n"),
  ];
  await expect(`${report.filter(Boolean).join("\n\n")}\n`).toMatchFileSnapshot("api.txt");
});

test("the manual names every element and attribute", () => {
  const manual = read("docs/elements.md");
  const names = ELEMENTS.flatMap(({ tag, attributes }) => [tag, ...attributes]);
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

test("the manual lists every lesson with its presets", async () => {
  const rows = [...read("docs/lessons.md").matchAll(/^\| `([\w-]+)` *\|[^|]*\|([^|]*)\|$/gm)];
  const listed = rows.map(([, name, presets]) => `${name}: ${presets.trim().replaceAll("`", "")}`);
  expect(listed).toEqual(await Promise.all(Object.entries(CATALOGUE).map(presetsOf)));
});
