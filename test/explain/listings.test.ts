import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { listingsOf } from "../../scripts/cut-listings.mjs";
import { explain } from "../../src/explain/index.ts";
import { slackFor } from "../../src/explain/routines/slack.ts";
import { toleranceFor } from "../../src/geometry/tolerance.ts";
import { compile } from "../../src/practice/sandbox/compile.ts";
import { HELPERS } from "../../src/practice/sandbox/helpers.ts";
import { FAMILIES } from "../oracle/families.ts";
import { pasted } from "./pasted.ts";
import { scenesOf } from "./scenes.ts";

const SAMPLES = scenesOf("random", 1).map(({ a, b }) => [`${a.kind} ${b.kind}`, a, b]);

describe.each(SAMPLES)("%s", (_, a, b) => {
  const results = [explain(a, b), explain(b, a)];

  test("it starts with intersects, is narrow, and names no other shape", () => {
    const absent = ["ray", "sphere", "capsule"].filter((kind) => kind !== a.kind && kind !== b.kind);
    for (const { code } of results) {
      expect(code).toMatch(/^function intersects\(\w+, \w+\) \{\n/);
      expect(code.split("\n").filter((line) => line.length > 56 || /steps|@step/.test(line))).toEqual([]);
      for (const kind of absent)
        expect(code).not.toMatch(new RegExp(`\\b${kind}|${kind[0].toUpperCase()}${kind.slice(1)}`));
    }
  });
});

test.each(Object.keys(FAMILIES))(
  "a listing answers as explain does, and each step marks its code: %s",
  (family) => {
    const programs = new Map();
    for (const { a, b, note } of scenesOf(family, 1, 3)) {
      const { code, intersects, steps, helpersFrom } = explain(b, a);
      if (!programs.has(code)) programs.set(code, pasted(code));
      expect(programs.get(code)(b, a), note).toBe(intersects);
      expect(slackFor(a, b), note).toBe(toleranceFor(a, b));
      const method = code.split("\n").slice(0, helpersFrom - 1);
      const isCode = (lines) =>
        lines.every((n) => method[n - 1]) && lines.some((n) => /^\s+\w/.test(method[n - 1]));
      expect(
        steps.filter(({ lines }) => !isCode(lines)),
        note,
      ).toEqual([]);
    }
  },
);

test("a listing answers the same once an exercise has compiled it, within the exercise's helpers", async () => {
  for (const { a, b, note } of scenesOf("grid", 1)) {
    const { code, intersects } = explain(a, b);
    const script = `${HELPERS}\nconst intersects = (() => {${await compile(code)}\nreturn intersects;})();`;
    expect(pasted(script)(a, b), note).toBe(intersects);
  }
});

test("the cutter strips any type, follows helpers to any depth, and keeps only the pair's cases", async () => {
  const folder = mkdtempSync(join(tmpdir(), "tangency-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(
    join(folder, "deep.ts"),
    `const ONE = 1 as const;
     const TWO = ONE + ONE;
     export const outer = <T,>(x: T): number => inner({ TWO })!;
     function inner({ TWO: two }: { TWO: number }): number | undefined { return two; }
     export const unused = 3;`,
  );
  writeFileSync(
    join(folder, "table.ts"),
    `import { outer as renamed } from "./deep.ts";
     function test(a: { kind: "ray" | "point" }, b: unknown, steps?: any): boolean {
       const simplex: number[][] = [];
       steps?.begin(
         simplex,
       );

       switch (a.kind) {
         case "ray": return false;
         case "point": return renamed<unknown>(b) === 2 + simplex.length;
       }
     }
     row("name", ["point"], ["point"], test);`,
  );
  const { parts, listings } = await listingsOf(join(folder, "table.ts"));
  const code = listings["point point"]
    .flat()
    .map((i) => parts[i][0])
    .join("\n");
  expect(pasted(code)({}, {})).toBe(true);
  expect(code).not.toMatch(/ray|unused|number/);
  expect(parts[0][1]).toEqual({ begin: [[2, 2]] });
});
