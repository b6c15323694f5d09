import { expect, onTestFinished, test, vi } from "vitest";
import { page, userEvent } from "vitest/browser";
import { AABB, Ray, Sphere, Triangle } from "../../src/index.ts";
import { violationsIn } from "../support/axe.ts";
import { drag, handle, middleOf } from "../support/browser.tsx";
import { explained } from "./panel.tsx";

const button = (name) => page.getByRole("button", { name, exact: true });

const ballAndBox = () => (
  <>
    <Sphere id="a" label="ball" center={[3, 2, 0]} radius={1} draggable />
    <AABB id="b" label="box" halfSize={[1, 1, 1]} />
  </>
);

const rayAndTriangle = (origin, direction = [0, 0, -1]) => (
  <>
    <Ray id="a" origin={origin} direction={direction} />
    <Triangle id="b" a={[0, 0, 0]} b={[1, 0, 0]} c={[0, 1, 0]} />
  </>
);

test("marks, sentence, formula and code change together, by button and by key", async () => {
  const panel = await explained(ballAndBox());
  expect(panel.sentence()).toContain("are apart");
  expect(panel.formula()).toContain("5>1");
  expect(panel.code()).toContain("dot(v, v) <=");
  await expect.poll(panel.labels).toContain("d = 2.24");

  await button("Back").click();
  expect(panel.sentence()).toContain("on an edge");
  expect(panel.formula()).toContain("(3,−1,1)=1");
  expect(panel.code()).toContain("clampEach(p,");
  await expect.poll(panel.labels).not.toContain("d = 2.24");
  expect(panel.one(".tangency-story [aria-live]").textContent).toMatch(/^Step 2\. Clamp/);

  for (const [key, step] of [
    ["Home", "bounds"],
    ["ArrowLeft", "bounds"],
    ["ArrowRight", "clamp"],
    ["End", "compare"],
  ]) {
    await userEvent.keyboard(`{${key}}`);
    expect(panel.step()).toBe(step);
  }
});

test.each([
  ["first", "bounds"],
  [2, "clamp"],
  [99, "compare"],
])("step=%s opens on %s", async (step, id) => {
  expect((await explained(ballAndBox(), { step })).step()).toBe(id);
});

test("play runs from the first step to the last, and stops", async () => {
  const panel = await explained(ballAndBox());
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const seen = new Set();
  const play = panel.one(".tangency-play");
  play.click();
  await vi.waitUntil(() => play.textContent === "Pause");
  await vi.waitUntil(() => {
    seen.add(panel.step());
    vi.advanceTimersByTime(1000);
    return play.textContent === "Play";
  }, 20_000);
  expect([...seen]).toEqual(["bounds", "clamp", "compare"]);
});

test("a drag updates the chosen step in place, moves nothing and announces nothing; Reset returns", async () => {
  const panel = await explained(ballAndBox());
  await button("Back").click();
  const layout = () =>
    panel
      .all(".tangency-figure, .tangency-formula-row, .tangency-code")
      .map((part) => part.getBoundingClientRect().top);
  const announced = () => panel.one(".tangency-story [aria-live]").textContent;
  const before = { formula: panel.formula(), layout: layout(), announced: announced() };

  const from = middleOf(await handle(panel.container, "a"));
  await drag(from, [from[0] - 40, from[1] + 90]);
  await expect.poll(panel.formula).not.toBe(before.formula);
  expect([panel.step(), layout(), announced()]).toEqual(["clamp", before.layout, before.announced]);

  await page.getByRole("button", { name: /^Reset/ }).click();
  await expect.poll(panel.step).toBe("compare");
});

test("until the reader steps it follows the deciding step; after, a step that drops out comes back", async () => {
  const panel = await explained(rayAndTriangle([0.2, 0.3, 1]));
  expect(panel.step()).toBe("weights");
  panel.update(rayAndTriangle([0.2, 0.3, -1]));
  await expect.poll(panel.step).toBe("solve");
  panel.update(rayAndTriangle([0.2, 0.3, 1]));
  await expect.poll(panel.step).toBe("weights");

  await button("Back").click();
  panel.update(rayAndTriangle([0.2, 0.3, 1], [1, 0, 0]));
  await expect.poll(panel.step).toBe("approach");
  panel.update(rayAndTriangle([0.2, 0.3, 1]));
  await expect.poll(panel.step).toBe("areas");
});

test("a hit shows three weights and their blend, and a miss the weight that is negative", async () => {
  const panel = await explained(rayAndTriangle([0.2, 0.3, 1]));
  const blend = () => panel.one(".tangency-blend .tangency-swatch").style.background;
  await expect.poll(panel.labels).toEqual(expect.arrayContaining(["α = 0.5", "β = 0.2", "γ = 0.3"]));
  expect(blend()).toMatch(/^rgb/);
  expect(await violationsIn(panel.container)).toEqual([]);

  panel.update(rayAndTriangle([0.8, 0.7, 1]));
  await expect.poll(() => panel.texts(".tangency-weight[data-negative]")).toEqual(["α of a−0.5"]);
  expect([panel.sentence(), blend()]).toEqual([expect.stringContaining("α is negative"), ""]);
});

test("a label stays text, and its shape keeps its colour in sentence and formula", async () => {
  const label = "<b>\\x{A}$";
  const panel = await explained(
    <>
      <Sphere id="a" label={label} color="rgb(0, 90, 90)" radius={1} />
      <Sphere id="b" center={[3, 0, 0]} radius={1} />
    </>,
  );
  const names = [panel.one(".tangency-sentence .tangency-tone-a"), panel.one("math .tangency-name-a")];
  expect(names.map((name) => [name.textContent, getComputedStyle(name).color])).toEqual(
    Array(2).fill([label, "rgb(0, 90, 90)"]),
  );
  expect(panel.one("b")).toBeNull();
});

test.each([
  [{ between: ["a", "nope"] }, '"nope"'],
  [{ between: "a b" }, "between must be the ids of two shapes"],
  [{ between: ["a", "a"] }, '"a" twice'],
  [{ step: 0 }, "step must be a whole number from 1"],
])("%j gets a message", async (props, message) => {
  const panel = await explained(ballAndBox(), props);
  expect(panel.one(".tangency-steps [role=alert]").textContent).toContain(message);
});
