import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Draft } from "../../src/practice/exercise/Draft.ts";
import { HELPERS } from "../../src/practice/sandbox/helpers.ts";
import { markDone } from "../../src/storage/progress.ts";
import { readWork } from "../../src/storage/work.ts";

const stored = new Map();
beforeEach(() => {
  stored.clear();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("removeEventListener", () => {});
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  });
});
afterEach(() => vi.unstubAllGlobals());

const draftOf = (work) => new Draft(work, "gjk", "starter");
const opened = (work) => [draftOf(work).get().code, readWork("done", work, "gjk")];

test("a draft that was stored with the earlier normalize opens with today's, and is otherwise as it was", () => {
  const draft = `// mine\nconst unit = (v) => scale(v, 1 / length(v));\n${HELPERS}`;
  const earlier = draft.replace("(length(v) || 1)", "length(v)");
  expect(earlier).not.toBe(draft);
  stored.set("tangency:exercise:gjk", earlier);
  expect(draftOf("exercise").get().code).toBe(draft);
});

const ORDERS = [
  ["task", "exercise"],
  ["exercise", "task"],
];

test.each(ORDERS)("work on the %s leaves the %s of that name alone", (one, other) => {
  draftOf(one).edit("mine");
  markDone(one, "gjk");
  expect([opened(one), opened(other)]).toEqual([
    ["mine", "done"],
    ["starter", null],
  ]);
});

test.each(ORDERS)("what the two shared opens in the %s, and stays in the %s after an edit", (one, other) => {
  stored.set("tangency:exercise:gjk", "old").set("tangency:done:exercise:gjk", "strict");
  expect(opened(one)).toEqual(["old", "strict"]);
  draftOf(one).edit("starter");
  expect([opened(one), opened(other)]).toEqual([
    ["starter", "strict"],
    ["old", "strict"],
  ]);
});

test("after Start over in one tab, another shows what a reload would", async () => {
  const [here, there] = [draftOf("exercise"), draftOf("exercise")];
  here.edit("mine");
  const stop = there.subscribe(() => {});
  expect(there.get().code).toBe("mine");
  here.edit("starter");
  await expect.poll(there.get).toEqual({ code: "starter", notice: "fromElsewhere" });
  stop();
});
