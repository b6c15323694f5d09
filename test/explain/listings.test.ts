import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { format } from "prettier";
import { expect, onTestFinished, test } from "vitest";
import { pageListings } from "../../scripts/listings/pages.mjs";
import { listingsOf, methodsOf } from "../../scripts/listings/programs.mjs";
import { explain, listing } from "../../src/explain/index.ts";
import { assemble } from "../../src/explain/listings/assemble.ts";
import { TRANSLATED } from "../../src/explain/listings/languages.ts";
import { CONVEX_KINDS } from "../../src/geometry/kinds.ts";
import { compile } from "../../src/practice/sandbox/compile.ts";
import { HELPERS } from "../../src/practice/sandbox/helpers.ts";
import * as vector from "../../src/vector.ts";
import { pasted } from "./pasted.ts";
import { scenesOf } from "./scenes.ts";

const PAIRS = CONVEX_KINDS.flatMap((a, i) => CONVEX_KINDS.slice(i).map((b) => [a, b]));
const TYPED = import.meta.glob("../../src/explain/listings/{cpp,csharp,python}.generated.ts", {
  eager: true,
  import: "PROGRAMS",
});

/** At 80 columns, without comments, blank lines and the helpers of tangency/vector. */
async function linesOf(code) {
  const text = await format(code.replaceAll(/^ *\/\/.*\n/gm, ""), {
    parser: "babel",
    objectWrap: "collapse",
  });
  const own = text.split(/\n(?=const |function )/).filter((part) => !(/\w+ (\w+)/.exec(part)[1] in vector));
  return own.join("\n").match(/^.+/gm).length;
}

test("the listings are as short as a textbook's", async () => {
  const lines = Object.fromEntries(
    await Promise.all(PAIRS.map(async (pair) => [pair.join(" "), await linesOf(listing(...pair))])),
  );
  const simple = Object.entries(lines).flatMap(([pair, count]) => (pair.includes("hull") ? [] : count));
  simple.sort((p, q) => p - q);
  expect(simple).toHaveLength(45);
  expect(Math.max(lines["ray triangle"], lines["obb obb"])).toBeLessThanOrEqual(35);
  expect(simple[22]).toBeLessThanOrEqual(25);
  expect(simple.at(-1)).toBeLessThanOrEqual(90);
  expect(Math.max(...Object.values(lines))).toBeLessThanOrEqual(130);
});

test("a listing says what it leaves out, fits the panel, and takes its shapes in the order given", () => {
  for (const [a, b] of PAIRS.flatMap((pair) => [pair, pair.toReversed()])) {
    expect(listing(a, b)).toMatch(/^\/\/ Leaves out .*\nfunction intersects\(\w+, \w+\) \{\n/);
    expect(listing(a, b, { language: "cpp" })).toMatch(
      new RegExp(`bool intersects\\(\\s*const ${a}& \\w+,\\s+const ${b}& `, "i"),
    );
    expect(listing(a, b, { language: "csharp" })).toMatch(
      new RegExp(`bool Intersects\\(\\s*${a} \\w+,\\s+${b} `, "i"),
    );
    expect(listing(a, b, { language: "python" })).toMatch(
      new RegExp(`def intersects\\(\\s*\\w+: ${a},\\s+\\w+: ${b}\\b`, "i"),
    );
    for (const language of ["javascript", "cpp", "csharp", "python"])
      expect(listing(a, b, { language }).match(/^(.{65,}|.*(steps|@step|@body).*)$/gm)).toBeNull();
  }
});

test.each([
  ["kindB must be one of point, segment", ["ray", "box"]],
  [
    'language must be "javascript", "cpp", "csharp" or "python", but is "c++"',
    ["ray", "obb", { language: "c++" }],
  ],
  ['language must be "javascript" for a mesh', ["triangleMesh", "obb", { language: "cpp" }]],
])("listing refuses: %s", (message, given) => expect(() => listing(...given)).toThrow(message));

test("each step marks code of the method, in every language", () => {
  const marksCode = ({ code, methodFrom, helpersFrom }, lines) =>
    lines.every((n) => n >= methodFrom && n < helpersFrom) &&
    lines.some((n) => /^\s+\w/.test(code.split("\n")[n - 1]));
  for (const { a, b, note } of ["random", "collapsed"].flatMap((family) => scenesOf(family, 1, 3))) {
    const { code, steps, helpersFrom } = explain(b, a);
    expect(code).toBe(listing(b.kind, a.kind));
    expect(
      steps.filter(({ lines }) => !marksCode({ code, methodFrom: 1, helpersFrom }, lines)),
      note,
    ).toEqual([]);
    const source = TRANSLATED.get(code);
    for (const other of Object.values(TYPED).map((programs) => assemble(programs, source)))
      expect(
        Object.keys(source.lines).filter((name) => !marksCode(other, other.lines[name])),
        note,
      ).toEqual([]);
  }
  expect(Object.keys(TYPED)).toHaveLength(3);
});

test("a listing answers the same once an exercise has compiled it, within the exercise's helpers", async () => {
  for (const { a, b, note } of scenesOf("random", 1)) {
    const { code, intersects } = explain(a, b);
    const script = `${HELPERS}\nconst intersects = (() => {${await compile(code)}\nreturn intersects;})();`;
    expect(pasted(script)(a, b), note).toBe(intersects);
  }
});

test.each([
  ["return [1, 2].some((x) => x > a.size);", "`[1, 2].some((x) => x > a.size)` is outside"],
  ["while (a.size > 0) return true;", "`while (a.size > 0) return true;` is outside"],
  ["if (a.size) return true;", "`a.size` as a condition is outside"],
  ["const min = a.size;", "The name min is outside"],
  ["return 1 / 2 > a.size;", "Dividing integers is outside"],
  ["a = b;", "`a = b` is outside"],
])("source outside the subset fails the build with its line: %s", async (statement, message) => {
  const folder = mkdtempSync(join(tmpdir(), "tangency-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(
    join(folder, "table.ts"),
    `interface Thing { size: number }
     /** Leaves out much. */
     function test(a: Thing, b: Thing): boolean {
       ${statement}
     }
     row("name", "point", "point", test);`,
  );
  await expect(listingsOf(methodsOf(join(folder, "table.ts"), []))).rejects.toThrow(`table.ts:4: ${message}`);
});

test("a page's listing defines what it uses, unless the page shows that elsewhere", () => {
  const of = "lessons/in-a-game/capsules/move.ts";
  const [{ code, helpersFrom }] = pageListings([
    { of, names: ["sweepAndSlide"] },
    { of, names: ["bodyAt"] },
  ]);
  const helpers = code
    .split("\n")
    .slice(helpersFrom - 1)
    .join("\n");
  expect(helpers).toMatch(/^import \{.*\} from "tangency\//);
  for (const name of ["PASSES", "least", "NOISE"]) expect(helpers).toContain(`const ${name} `);
  expect(helpers).not.toContain("const bodyAt");
  expect(() => pageListings([{ of, names: ["nope"] }])).toThrow('declares no "nope"');
});
