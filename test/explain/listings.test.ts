import { expect, test } from "vitest";
import { LISTINGS } from "../../src/explain/listings.generated.ts";
import { rayTriangle } from "../../src/explain/methods/rayTriangle.ts";
import { slabs } from "../../src/explain/methods/slabs.ts";
import * as axes from "../../src/explain/routines/axes.ts";
import * as basics from "../../src/explain/routines/basics.ts";
import * as nearest from "../../src/explain/routines/nearest.ts";
import * as rim from "../../src/explain/routines/rim.ts";
import * as triangle from "../../src/explain/routines/triangle.ts";
import * as views from "../../src/explain/routines/views.ts";
import { TABLE } from "../../src/explain/table.ts";
import { intersects } from "../../src/geometry/index.ts";
import { TOLERANCE, toleranceFor } from "../../src/geometry/tolerance.ts";
import * as vector from "../../src/geometry/vector.ts";
import { scenesOf } from "./scenes.ts";

const HELPERS = {
  ...vector,
  ...axes,
  ...basics,
  ...nearest,
  ...rim,
  ...triangle,
  ...views,
  rayTriangle,
  slabs,
  TOLERANCE,
};

test("each listing, run just as a learner reads it, gives the right verdicts", () => {
  const run = new Set();
  for (const { a, b, note } of [...scenesOf("random", 4), ...scenesOf("grid", 4)]) {
    const { listing, views: seen } = TABLE.map((row) => row(a, b) ?? row(b, a)).find(Boolean);
    // oxlint-disable-next-line typescript/no-implied-eval -- running the listing is the test
    const compile = new Function(...Object.keys(HELPERS), `${LISTINGS[listing].code}\nreturn ${listing};`);
    expect(compile(...Object.values(HELPERS))(...seen, toleranceFor(a, b)), note).toBe(intersects(a, b));
    run.add(listing);
  }
  expect(run).toEqual(new Set(Object.keys(LISTINGS)));
});

test.each(Object.entries(LISTINGS))("%s is narrow, and each step marks real code", (_, { code, lines }) => {
  const texts = code.split("\n");
  expect(texts.filter((text) => text.length > 56 || /show|@step/.test(text))).toEqual([]);
  for (const numbers of Object.values(lines))
    expect(numbers.filter((number) => /^\s+[^\s/]/.test(texts[number - 1]))).not.toEqual([]);
});
