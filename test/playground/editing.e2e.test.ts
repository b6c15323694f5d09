import { expect, test } from "vitest";
import { CONVEX_KINDS } from "../../src/geometry/kinds.ts";
import { NOUNS } from "../../src/shapes/names.ts";
import { embeddedSite } from "./embedded.ts";
import { FIRST_SHAPES } from "./page.ts";
import { crowd, sceneText } from "./sample.ts";

const { go } = embeddedSite();

test("every kind is added, and a removal or a clearing is undone and redone", async () => {
  const { page, press, shapes, readout } = await go();
  await press("Clear");
  const nouns = CONVEX_KINDS.map((kind) => NOUNS[kind]);
  for (const noun of nouns) await press(`Add ${noun}`);
  const all = nouns.map((noun, i) => `${"ABCDEFGHIJ"[i]} (${noun})`);
  expect(await shapes()).toEqual(all);
  await expect.poll(() => page.locator('.tangency-handle[data-handle="move"]').count()).toBe(10);

  await press("Remove");
  expect(await shapes()).toEqual(all.slice(0, 9));
  for (let i = 0; i < 12; i++) await page.keyboard.press("ControlOrMeta+z");
  expect(await shapes()).toEqual(FIRST_SHAPES);
  await expect.poll(readout).toContain("1 pair meets: A and B");
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await press("Redo");
  expect(await shapes()).toEqual(["A (point)"]);
});

test("a drag selects its shape and is one step; typed values are checked; a reload keeps it all", async () => {
  const { page, drawn, drag, press, field, type, readout, save } = await go();
  await drawn();
  await drag("sphere-1", [0, -150]);
  await expect.poll(readout).toContain("None of the 3 shapes meet");
  expect(Number(await field("B center y").inputValue())).toBeGreaterThan(2);
  await press("Undo");
  expect(await field("B center y").inputValue()).toBe("1.4");

  await type("B radius", "-1");
  await type("color", "bleu");
  expect(await page.getByRole("alert").allTextContents()).toEqual([
    expect.stringContaining("radius must not be negative"),
    expect.stringContaining("must be a CSS colour"),
  ]);
  await type("B radius", "0.1");
  await type("color", "teal");
  await type("label", "<i>мяч</i>");
  await page.reload();
  expect(JSON.parse(await save()).shapes[1]).toEqual({
    id: "sphere-1",
    kind: "sphere",
    label: "<i>мяч</i>",
    color: "teal",
    center: [0.5, 1.4, 0.5],
    radius: 0.1,
  });
});

test("Ctrl+Z undoes the scene after the view is turned and after a typed number, but not in mid-typing", async () => {
  const { page, drawn, turnView, press, shapes, type, field, save } = await go();
  const undo = () => page.keyboard.press("ControlOrMeta+z");
  await drawn();
  await press("Add point");
  await turnView();
  await undo();
  expect(await shapes()).toEqual(FIRST_SHAPES);

  const x = field("A center x");
  await type("A center x", "4");
  await type("A center x", "5");
  await x.press("7");
  await undo();
  expect(await x.inputValue()).toBe("5");
  await undo();
  expect(await x.inputValue()).toBe("4");
  await undo();
  expect([await x.inputValue(), JSON.parse(await save()).shapes[0].center[0]]).toEqual(["-1", -1]);
});

test("any pair is explained, until one of it is removed", async () => {
  const { page, field, press, readout } = await go();
  const explanation = page.locator(".tangency-explanation");
  await field("Explain").check();
  await expect.poll(() => explanation.textContent()).toContain("closest point");
  await field("First shape").selectOption("capsule-1");
  await expect.poll(readout).toMatch(/C and B are [\d.]+ apart/);
  await field("First shape").selectOption("sphere-1");
  await expect.poll(readout).toMatch(/B and C are [\d.]+ apart/);
  await field("Shape to edit").selectOption("capsule-1");
  await press("Remove");
  await explanation.waitFor({ state: "detached" });
  await press("Undo");
  await explanation.waitFor();
});

test("with storage and the clipboard blocked, it says so and goes on", async () => {
  const { page, press, notice, shapes, copy } = await go();
  await page.evaluate(() => {
    for (const [owner, name] of [
      [window, "sessionStorage"],
      [navigator, "clipboard"],
    ]) {
      Object.defineProperty(owner, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  await press("Add ray");
  await expect.poll(notice).toContain("will not keep the scene");
  expect(await shapes()).toHaveLength(4);
  expect(await copy("link")).toContain("#tangency-scene=");
  expect(await notice()).toContain("copy the link from here");
});

test("among 2,000 shapes the chosen one is dragged, and no more can be added", async () => {
  const { page, open, button, press, field, type, drag, readout, shapes } = await go();
  await open(sceneText(crowd(2000)));
  await expect.poll(readout, { timeout: 60_000 }).toContain("None of the 2000 shapes meet");
  expect(await button("Add point").isDisabled()).toBe(true);
  await field("Shape to edit").selectOption("sphere-2000");
  await page.locator('.tangency-handle[data-shape="sphere-2000"][data-handle="move"]').waitFor();
  expect(await page.locator(".tangency-handles").count()).toBe(1);
  await drag("sphere-2000", [0, -80]);
  await expect.poll(async () => Number(await field("sphere-2000 center y").inputValue())).toBeGreaterThan(5);
  for (const axis of "xyz") await type(`sphere-2000 center ${axis}`, "1");
  await expect.poll(readout).toMatch(/1 pair meets: .*sphere-422/);
  await press("Remove");
  expect(await shapes()).toHaveLength(1999);
});
