import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { explain } from "../../src/explain/index.ts";
import { intersects } from "../../src/geometry/index.ts";
import { TASKS } from "../../src/practice/exercise/catalogue/tasks.ts";
import { compile } from "../../src/practice/sandbox/compile.ts";
import { HELPERS } from "../../src/practice/sandbox/helpers.ts";

/** As in the sandbox, whose helpers lie in a scope around the code. */
const load = async (code) =>
  runInNewContext(`${HELPERS}eval(script + ";intersects")`, { script: await compile(code) });

test.each(Object.entries(TASKS))(
  "the listing of %s runs as pasted, alone or above the starter's helpers",
  async (_, { sample }) => {
    const { code } = explain(...sample);
    for (const pasted of [code, `${code}\n${HELPERS}`, `${code}\n${HELPERS}`.replaceAll("\n", "\r\n")])
      expect((await load(pasted))(...sample)).toBe(intersects(...sample));
  },
);

test("a helper that the learner has changed is the learner's", async () => {
  const changed = HELPERS.replace("Math.max(lo, Math.min(x, hi))", '"mine"');
  expect((await load(`const intersects = () => clamp(1, 2, 3);\n${changed}`))()).toBe("mine");
});

test("lines keep their numbers past the helpers and past types", async () => {
  const code = `${HELPERS}interface A {\n  x: number;\n}\nlet a: A;\nlet a: A;`;
  await expect(compile(code)).rejects.toMatchObject({ values: { line: code.split("\n").length } });
});
