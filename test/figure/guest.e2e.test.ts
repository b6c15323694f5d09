import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { bundle, root } from "../package/bundle.mjs";
import { launchOptions } from "../support/chromium.mjs";
import { dragOnto, drawn, serve, verdictIs, visit } from "../support/site.mjs";

// The address's hash says how many figures there are, each in a React root of its own.
const APP = `
  import { useFrame } from "@react-three/fiber";
  import { createElement as h } from "react";
  import { createRoot } from "react-dom/client";
  import { Explanation, Figure, OBB, Sphere } from "tangency";

  const { getContext } = HTMLCanvasElement.prototype;
  window.contexts = 0;
  HTMLCanvasElement.prototype.getContext = function (type, settings) {
    if (type.startsWith("webgl")) window.contexts++;
    return getContext.call(this, type, settings);
  };

  const [count, mode] = location.hash.slice(1).split(",");
  const Clock = () => useFrame(({ clock }) => void (window.time = clock.elapsedTime));
  for (let i = 0; i < count; i++) {
    const host = document.body.appendChild(document.createElement("div"));
    if (count > 1) host.style.width = 240 + (i % 4) * 70 + "px";
    createRoot(host).render(
      h(Figure, { description: "A box and a ball", height: count > 1 ? 120 + (i % 3) * 45 : 400, animate: mode === "animate" },
        h(OBB, { id: "box", halfSize: [1, 1, 1], draggable: true }),
        h(Sphere, { id: "ball", center: [3, 0, 0], radius: 0.5, draggable: true }),
        h(Clock),
        mode === "steps" && h(Explanation, { between: ["box", "ball"] })));
  }`;

const PAGE = `<!doctype html><meta name="viewport" content="width=device-width"><title>Guest</title>
  <link rel="stylesheet" href="style.css"><body style="min-height: 3000px"><script type="module" src="app.js"></script>`;

let browser, server;

beforeAll(async () => {
  const chunks = await bundle(APP, { withPeers: true });
  const files = new Map(chunks.map(({ fileName, code }) => [`/${fileName}`, code]));
  server = await serve(
    files.set("/index.html", PAGE).set("/style.css", readFileSync(join(root, "dist/style.css"))),
  );
  browser = await chromium.launch(launchOptions);
});

afterAll(async () => {
  server?.close();
  await browser?.close();
});

async function open(hash, options, inBrowser = browser) {
  const { page, problems } = await visit(inBrowser, `${server.origin}/#${hash}`, options);
  onTestFinished(() => page.close());
  const figure = page.locator(".tangency-figure").first();
  await verdictIs(figure, "miss");
  return { page, figure, problems };
}

async function handleAt(page, id) {
  const { x, y, width, height } = await page
    .locator(`[data-shape="${id}"][data-handle="move"]`)
    .boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** How far apart the two shapes look, which tells the zoom. */
async function spread(page) {
  const [box, ball] = [await handleAt(page, "box"), await handleAt(page, "ball")];
  return Math.round(Math.hypot(ball.x - box.x, ball.y - box.y));
}

const scrolled = (page) => page.evaluate(() => scrollY);

test("30 figures of mixed sizes in separate roots all draw on one context, at a pixel ratio of 2", async () => {
  const { page, problems } = await open("30", {
    draws: true,
    deviceScaleFactor: 2,
    viewport: { width: 500, height: 700 },
  });
  const figures = await page.locator(".tangency-figure").all();
  expect(figures).toHaveLength(30);
  for (const figure of figures) await drawn(figure);
  const ratios = await page
    .locator("canvas")
    .evaluateAll((all) => all.flatMap((c) => [c.width / c.clientWidth, c.height / c.clientHeight]));
  expect(new Set(ratios)).toEqual(new Set([2]));
  expect(await page.evaluate(() => window.contexts)).toBe(1);
  expect(problems).toEqual([]);
});

test("the wheel scrolls the page, and with Ctrl it zooms, as the hint says", async () => {
  const { page, figure } = await open("1");
  await drawn(figure);
  expect(await figure.locator(".tangency-hint").innerText()).toMatch(/Ctrl.*pinch/);
  const before = await spread(page);
  await page.mouse.move(200, 250);
  await page.mouse.wheel(0, 60);
  await expect.poll(() => scrolled(page)).toBe(60);
  expect(await spread(page)).toBe(before);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await expect.poll(() => spread(page)).toBeGreaterThan(before);
  expect(await scrolled(page)).toBe(60);
});

test("a finger drags a handle, two fingers zoom, and one finger elsewhere scrolls the page", async () => {
  const { page, figure, problems } = await open("1", {
    hasTouch: true,
    isMobile: true,
    viewport: { width: 375, height: 740 },
  });
  await drawn(figure);
  const session = await page.context().newCDPSession(page);
  async function touch(...paths) {
    const at = (share) =>
      paths.map(([from, to], id) => ({
        id,
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      }));
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (let i = 1; i <= 6; i++)
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(i / 6) });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  const before = await spread(page);
  await touch(
    [
      { x: 150, y: 70 },
      { x: 170, y: 70 },
    ],
    [
      { x: 250, y: 70 },
      { x: 230, y: 70 },
    ],
  );
  await expect.poll(() => spread(page)).toBeLessThan(before * 0.9);
  const box = await handleAt(page, "box");
  await touch([await handleAt(page, "ball"), { x: box.x + 20, y: box.y - 20 }]);
  await verdictIs(figure, "hit");
  expect(await scrolled(page)).toBe(0);
  await touch([
    { x: 60, y: 300 },
    { x: 60, y: 100 },
  ]);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
  expect(problems).toEqual([]);
});

test("under reduced motion an animation waits for Play", async () => {
  const { page, figure } = await open("1,animate", { reducedMotion: "reduce" });
  await drawn(figure);
  const time = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => done(window.time))));
  const start = await time();
  await figure.getByRole("button", { name: "Reset" }).click();
  expect(await time()).toBe(start);
  await figure.getByRole("button", { name: "Play" }).click();
  await expect.poll(time).toBeGreaterThan(start);
});

test("with no WebGL, the figure is drawn in SVG, and dragging, turning and the steps work", async () => {
  const plain = await chromium.launch({
    ...launchOptions,
    args: [...launchOptions.args, "--disable-3d-apis"],
  });
  onTestFinished(() => plain.close());
  const { page, figure, problems } = await open("1,steps", {}, plain);
  const picture = () => figure.locator(".tangency-vectors").innerHTML();
  await figure.locator("math").first().waitFor();
  const first = await picture();
  const { x, y } = await figure.locator("canvas").boundingBox();
  await page.mouse.move(x + 20, y + 80);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 90, { steps: 2 });
  await page.mouse.up();
  await expect.poll(picture).not.toBe(first);
  await dragOnto(figure, "ball", "box");
  await verdictIs(figure, "hit");
  await figure.locator("math").first().waitFor();
  const steps = () => figure.locator(".tangency-steps").innerText();
  const [last, marks] = [await steps(), await picture()];
  await figure.getByRole("button", { name: "Back", exact: true }).click();
  await expect.poll(steps).not.toBe(last);
  await expect.poll(picture).not.toBe(marks);
  expect(problems).toEqual([]);
});

test("a figure from a wide, dark screen prints whole, in vectors, and light", async () => {
  const { page, figure } = await open("1", { viewport: { width: 1400, height: 700 } });
  await page.evaluate(() => document.documentElement.setAttribute("data-theme", "dark"));
  const printed = async () => {
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    return figure.locator(".tangency-print").count();
  };
  await expect.poll(printed).toBe(1);
  await page.setViewportSize({ width: 700, height: 1000 });
  await page.emulateMedia({ media: "print" });
  const paper = await figure.locator(".tangency-print svg").boundingBox();
  expect(paper.x + paper.width).toBeLessThan(700);
  for (const shape of await figure.locator('.tangency-print [fill^="var(--tg-shape"]').all()) {
    const { x, width } = await shape.boundingBox();
    expect([x > paper.x, x + width < paper.x + paper.width]).toEqual([true, true]);
  }
  const colorOf = (part, property) => part.evaluate((node, name) => getComputedStyle(node)[name], property);
  expect(await colorOf(figure, "backgroundColor")).toBe("rgb(255, 255, 255)");
  expect(await colorOf(figure.locator('[fill="var(--tg-shape-1)"]').first(), "fill")).toBe(
    "rgb(11, 99, 197)",
  );
  expect((await page.pdf()).toString("latin1")).not.toContain("/Subtype /Image");
  await expect.poll(() => figure.locator(".tangency-print").count()).toBe(0);
});
