import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { explain } from "../../src/explain/index.ts";
import { intersects } from "../../src/geometry/index.ts";
import { TASKS } from "../../src/practice/exercise/catalogue/tasks.ts";
import { compile } from "../../src/practice/sandbox/compile.ts";
import { HELPER_NAMES, HELPERS, MORE_HELPERS } from "../../src/practice/sandbox/helpers.ts";
import * as vector from "../../src/vector.ts";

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

test("the sandbox's helpers answer as those of tangency/vector do, for the zero vector too", () => {
  const own = runInNewContext(`${HELPERS}({ ${HELPER_NAMES.join()}, ...${MORE_HELPERS} })`);
  expect(Object.keys(own).sort()).toEqual(Object.keys(vector).sort());
  for (const u of [
    [0, 0, 0],
    [3, -4, 12],
  ]) {
    const inputs = { scale: [u, 2], clamp: [u[1], -1, 1] };
    for (const [name, real] of Object.entries(vector)) {
      const given = inputs[name] ?? [u, [1, 2, 5], 3];
      expect([own[name](...given)].flat(), name).toEqual(
        [real(...given)].flat().map((x) => expect.closeTo(x, 14)),
      );
    }
  }
});

test.each([
  ["namespace Mine {\n  export const no = () => false;\n}", 1],
  ["let a: number;\nnamespace A.B { export function f() {} }", 2],
])("a namespace with code in it is refused by its line: %#", async (code, line) => {
  await expect(compile(code)).rejects.toMatchObject({ cause: "namespace", values: { line } });
});

test("a namespace of types alone is stripped", async () => {
  const code =
    "namespace T { export type N = number }\ndeclare namespace D { const x: 1 }\nconst intersects = (): T.N => 1;";
  expect((await load(code))()).toBe(1);
});
