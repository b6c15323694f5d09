import { expect, test } from "vitest";
import { solution } from "../lessons/claims/sphere-sphere.ts";
import { dragOnto, drawn, verdictIs } from "../support/site.mjs";
import { elementPages, listen, setAttribute, shownText } from "./page.mjs";

const open = elementPages();

test("a lesson follows its attributes, and lists the known names for an unknown one", async () => {
  const page = await open(`<tangency-lesson name="sphere-sphere" preset="apart"></tangency-lesson>`);
  const lesson = page.locator("tangency-lesson");
  await verdictIs(lesson, "miss");
  await drawn(lesson);
  await lesson.locator(".tangency-steps math").first().waitFor();

  await setAttribute(lesson, "preset", "overlapping");
  await verdictIs(lesson, "hit");
  await setAttribute(lesson, "preset", "nonesuch");
  await expect.poll(() => shownText(lesson)).toMatch(/no preset "nonesuch".*apart/);
  await setAttribute(lesson, "name", "nonesuch");
  await expect.poll(() => shownText(lesson)).toMatch(/no lesson "nonesuch".*sphere-sphere/);
  await setAttribute(lesson, "presets", "apart");
  await expect.poll(() => shownText(lesson)).toContain("unknown attribute presets");
});

test("a drag in a lesson comes out as events", async () => {
  const page = await open(`<tangency-lesson name="sphere-sphere"></tangency-lesson>`);
  const lesson = page.locator("tangency-lesson");
  const heard = await listen(page);
  await verdictIs(lesson, "miss");
  await drawn(lesson);
  await dragOnto(lesson, "b", "a");
  await expect
    .poll(() => heard("tangency-enter"))
    .toMatchObject([
      { from: "tangency-lesson", name: "a", other: "b" },
      { from: "tangency-lesson", name: "b", other: "a" },
    ]);
  expect((await heard("tangency-change")).at(-1)).toMatchObject({
    name: "b",
    fields: { center: expect.any(Array) },
  });
});

test("values that solve a challenge send tangency-solved", async () => {
  const page = await open(`<tangency-lesson name="sphere-sphere" preset="challenge"></tangency-lesson>`);
  const lesson = page.locator("tangency-lesson");
  await drawn(lesson);
  const heard = await listen(page);
  await setAttribute(lesson, "values", JSON.stringify(solution));
  await expect.poll(() => heard("tangency-solved")).toMatchObject([{ name: "sphere-sphere" }]);
});
