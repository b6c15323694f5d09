import { transformSync } from "esbuild";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { LESSONS } from "../../scripts/course/course.mjs";
import { CATALOGUE } from "../../src/lessons/catalogue.generated.ts";
import { bundle, root } from "../package/bundle.mjs";
import { launchOptions } from "../support/chromium.mjs";
import { dragOnto, drawn, serve, verdictIs, visit } from "../support/site.mjs";

const folder = join(root, "storybook-static");
const { entries } = JSON.parse(readFileSync(join(folder, "index.json"), "utf8"));

let browser, server;

beforeAll(async () => {
  server = await serve(folder);
  browser = await chromium.launch(launchOptions);
});

afterAll(async () => {
  server?.close();
  await browser?.close();
});

async function open(url, draws) {
  const visited = await visit(browser, url, { draws, viewport: { width: 1500, height: 900 } });
  onTestFinished(() => visited.page.close());
  return visited;
}

test("the story ids are those that were released", async () => {
  await expect(`${Object.keys(entries).sort().join("\n")}\n`).toMatchFileSnapshot("ids.txt");
});

test("the sidebar opens on the welcome page, and has all the lessons in teaching order", () => {
  const pages = Object.keys(entries)
    .filter((id) => id.endsWith("--docs"))
    .map((id) => id.replace("--docs", ""));
  const lessons = Object.keys(CATALOGUE);
  expect(lessons.length).toBeGreaterThan(30);
  expect(pages.slice(0, lessons.length + 1)).toEqual(["welcome", ...lessons]);
});

test("every link in the pages leads to a story or a page", () => {
  const files = readdirSync(join(root, "stories"), { recursive: true }).filter((file) =>
    /\.(mdx|tsx)$/.test(file),
  );
  const links = files.flatMap((file) => [
    ...readFileSync(join(root, "stories", file), "utf8").matchAll(
      /\?path=\/(docs|story)\/([\w-]+)(?![\w$-])/g,
    ),
  ]);
  for (const [link, sort, name] of LESSONS.flatMap(({ page }) => [...page.matchAll(/\]\((\w*):?(.*?)\)/g)]))
    links.push(sort === "exercise" ? [link, "story", `exercises--${name}`] : [link, "docs", `${name}--docs`]);
  expect(links.length).toBeGreaterThan(150);
  expect(links.filter(([, type, id]) => entries[id]?.type !== type).map(([link]) => link)).toEqual([]);
});

test.each([
  ["obb-obb--edge-edge", "b", "a"],
  ["reference-figure--example", "ball", "box"],
  ["every-pair--every-pair&args=first:sphere;second:aabb;aabb2_center_x:3", "aabb2", "sphere1"],
])(
  "in %s a drag writes back to Controls, a slider moves the shape, and the code shown draws the same scene",
  async (id, moved, other) => {
    const { page, problems } = await open(`${server.origin}/index.html?path=/story/${id}`, moved === "ball");
    const figure = page.frameLocator("#storybook-preview-iframe").locator(".tangency-figure");
    await verdictIs(figure, "miss");
    await drawn(figure);
    const slider = page.locator(`input[type="range"][id$="${moved}_center_x"]`);
    const start = await slider.inputValue();
    await dragOnto(figure, moved, other);
    await verdictIs(figure, "hit");
    await expect.poll(() => slider.inputValue()).not.toBe(start);
    await slider.fill("4.25");
    await verdictIs(figure, "miss");
    const words = await figure.locator(".tangency-readout").textContent();

    await page.getByRole("tab", { name: "Code" }).click();
    const code = () => page.locator("#storybook-panel-root pre:visible").first().innerText();
    await expect.poll(code).toContain("center={[4.25,");
    const example = transformSync((await code()).replace('import "tangency/style.css";', ""), {
      loader: "tsx",
      jsx: "automatic",
    }).code;
    const chunks = await bundle(
      `${example}
    import { createElement } from "react";
    import { createRoot } from "react-dom/client";
    createRoot(document.body.firstChild).render(createElement(Example));`,
      { withPeers: true },
    );
    const files = new Map(chunks.map((chunk) => [`/${chunk.fileName}`, chunk.code]));
    files.set("/style.css", readFileSync(join(root, "dist/style.css")));
    files.set(
      "/index.html",
      '<!doctype html><link rel="stylesheet" href="style.css"><body><div></div><script type="module" src="app.js"></script>',
    );
    const app = await serve(files);
    onTestFinished(app.close);
    const pasted = await open(`${app.origin}/`);
    await expect.poll(() => pasted.page.locator(".tangency-readout").textContent()).toBe(words);
    expect([...problems, ...pasted.problems]).toEqual([]);
  },
);

test("a link keeps a number that is written with an exponent", async () => {
  const { page } = await open(
    `${server.origin}/index.html?path=/story/classic-mistakes--fixed-epsilon&args=triangle_a_x:1.5e-7`,
  );
  await page.getByRole("tab", { name: "Code" }).click();
  await expect
    .poll(() => page.locator("#storybook-panel-root pre:visible").first().innerText())
    .toContain("a={[1.5e-7,");
});

test("on a lesson's page, a shape lights up its names, but not those of another figure's shape", async () => {
  const { page, problems } = await open(`${server.origin}/iframe.html?viewMode=docs&id=sphere-sphere--docs`);
  const figure = page.locator(".tangency-figure").first();
  await drawn(figure);
  await figure.locator('[data-shape="b"][data-handle="move"]').focus();
  const names = page.locator(".tangency-shape-name", { hasText: "B" });
  await expect.poll(() => names.first().getAttribute("data-lit")).toBe("");
  expect(await names.last().getAttribute("data-lit")).toBeNull();
  expect(problems).toEqual([]);
});

test("a flat lesson has no slider out of its plane", async () => {
  const { page } = await open(`${server.origin}/index.html?path=/story/gjk--flat`);
  const sliders = () =>
    page.locator('input[type="range"]').evaluateAll((all) => all.map(({ id }) => id.split("-").at(-1)));
  await expect
    .poll(sliders)
    .toEqual(["a", "b"].flatMap((id) => [`${id}_position_x`, `${id}_position_y`, `${id}_rotation_z`]));
});

test("a cell of Every pair gives Controls the sliders of that pair, and no others", async () => {
  const { page, problems } = await open(`${server.origin}/index.html?path=/story/every-pair--every-pair`);
  await page
    .frameLocator("#storybook-preview-iframe")
    .getByRole("button", { name: "point and plane" })
    .click();
  const sliders = () =>
    page.locator('input[type="range"]').evaluateAll((all) => all.map(({ id }) => id.split("-").at(-1)));
  await expect
    .poll(sliders)
    .toEqual([
      "point1_position_x",
      "point1_position_y",
      "point1_position_z",
      "plane2_normal_x",
      "plane2_normal_y",
      "plane2_normal_z",
      "plane2_distance",
    ]);
  expect(problems).toEqual([]);
});

test("quick key presses all land, though Controls hear of them late", async () => {
  const { page } = await open(`${server.origin}/index.html?path=/story/sphere-sphere--apart`);
  const figure = page.frameLocator("#storybook-preview-iframe").locator(".tangency-figure");
  await drawn(figure);
  const slider = page.locator('input[type="range"][id$="b_center_y"]');
  const start = Number(await slider.inputValue());
  await figure.locator('[data-shape="b"][data-handle="move"]').focus();
  for (let i = 0; i < 12; i++) await page.keyboard.press("ArrowUp");
  await expect.poll(async () => Number(await slider.inputValue())).toBeCloseTo(start + 1.2, 9);
});

test("each reference page has a live figure and a table of props", { timeout: 400_000 }, async () => {
  const pages = Object.keys(entries).filter((id) => /^reference-.*--docs$/.test(id));
  expect(pages).toHaveLength(30);
  const { page, problems } = await open(`${server.origin}/iframe.html?viewMode=docs&id=welcome--docs`);
  await drawn(page.locator(".tangency-figure"));
  const live = [];
  for (const id of pages) {
    await page.goto(`${server.origin}/iframe.html?viewMode=docs&id=${id}`);
    await page.locator(".sbdocs canvas").waitFor();
    if (await page.locator(".tangency-live").count()) live.push(id);
    expect(await page.locator(".tangency-code-mistake:not(:empty)").allTextContents(), id).toEqual([]);
    await expect
      .poll(() => page.locator(".sbdocs .docblock-argstable-body tr").count(), { message: id })
      .toBeGreaterThan(0);
    if (entries[id].title.includes("/Shapes/"))
      expect(await page.locator(".sbdocs .docblock-argstable-body").innerText(), id).toContain("draggable");
  }
  // Eleven shapes, seven annotations, Figure, LiveFigure, Explanation and Sweep.
  expect(live).toHaveLength(22);
  expect(problems).toEqual([]);
});

test("a reference example's controls that are no numbers work, and a lesson's presets are a list", async () => {
  const { page, problems } = await open(`${server.origin}/index.html?path=/story/reference-figure--example`);
  const figure = page.frameLocator("#storybook-preview-iframe").locator(".tangency-figure");
  const control = (name, tag = "", role = "control") =>
    page.locator(`#storybook-panel-root ${tag}[id^="${role}-"][id$="-${name}"]`);
  await verdictIs(figure, "miss");
  await control("panel", "button", "set").click();
  await control("panel").fill("Under the picture");
  await figure.getByText("Under the picture").waitFor();
  await control("readout").press("Space");
  await figure.locator(".tangency-readout").waitFor({ state: "detached" });

  await page.goto(`${server.origin}/index.html?path=/story/reference-lesson--example`);
  await control("name", "select").selectOption("obb-obb");
  await control("preset_obb_obb", "select").selectOption("challenge");
  await figure.locator(".tangency-challenge").waitFor();
  expect(problems).toEqual([]);
});

test.each(["figure", "lesson", "triangle-mesh", "angle", "arrow", "sphere", "obb", "hull"])(
  "the controls of %s that start unset start from a valid value",
  async (name) => {
    const { page, problems } = await open(
      `${server.origin}/index.html?path=/story/reference-${name}--example`,
    );
    const figure = page.frameLocator("#storybook-preview-iframe").locator(".tangency-figure");
    await drawn(figure);
    const unset = page.locator('#storybook-panel-root button[id^="set-"]');
    await page.locator("#storybook-panel-root .docblock-argstable").waitFor();
    for (const id of await unset.evaluateAll((all) => all.map((button) => button.id)))
      await page.locator(`[id="${id}"]`).click();
    await drawn(figure);
    expect(await figure.locator(".tangency-problems, .tangency-alert").allTextContents()).toEqual([]);
    expect(problems).toEqual([]);
  },
);

test("a lesson's page shows its cases as the text has them, whatever was dragged in their stories", async () => {
  const { page } = await open(`${server.origin}/index.html?path=/story/sphere-sphere--apart`);
  const frame = page.frameLocator("#storybook-preview-iframe");
  await drawn(frame.locator(".tangency-figure"));
  const words = await frame.locator(".tangency-readout").textContent();
  await dragOnto(frame.locator(".tangency-figure"), "b", "a");
  await expect.poll(() => page.url()).toContain("b_center_x");
  await page.locator("#sphere-sphere--docs").click();
  await expect
    .poll(() => frame.locator(".tangency-page .tangency-readout").first().textContent())
    .toBe(words);
});

test.each(["obb-obb", "capsules"])("%s prints whole, dark on white, with no controls", async (name) => {
  const { page } = await open(`${server.origin}/index.html?path=/docs/${name}--docs`);
  const frame = page.frameLocator("#storybook-preview-iframe");
  await frame.locator("body").evaluate(() => (window.print = () => (document.title = "Printed")));
  await frame.getByRole("button", { name: "Print this lesson" }).click();
  expect(await frame.locator("title").textContent()).toBe("Printed");

  // A frame prints as its document does alone.
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`${server.origin}/iframe.html?viewMode=docs&id=${name}--docs`);
  await drawn(page.locator(".tangency-figure").first());
  const pdf = await page.pdf({ format: "A4" });
  // Where a page breaks depends on the machine's fonts.
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g).length).toBeOneOf([6, 7, 8, 9]);
  await page.setViewportSize({ width: 700, height: 1000 });
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  // The rows of the steps are buttons on screen, and a table on paper.
  const controls = page.locator(":is(button, input, select):not(.tangency-step-row):visible");
  expect(await controls.evaluateAll((all) => all.map(({ outerHTML }) => outerHTML))).toEqual([]);
  expect(
    await page
      .locator(".tangency-page > p")
      .first()
      .evaluate((p) => getComputedStyle(p).color),
  ).toBe("rgb(0, 0, 0)");
  const cut = (parts) =>
    parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent);
  expect(await page.locator(".tangency-code:visible, .tangency-page-maths").evaluateAll(cut)).toEqual([]);
});

test("a page can read the theme's colours, after Vite has minified them", async () => {
  const { page } = await open(`${server.origin}/iframe.html?id=welcome--docs`);
  const colorOfProse = () => {
    document.body.style.color = "var(--tangency-hit)";
    return getComputedStyle(document.body).color;
  };
  await expect.poll(() => page.evaluate(colorOfProse)).toBe("rgb(192, 24, 111)");
});
