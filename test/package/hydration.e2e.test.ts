import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchOptions } from "../support/chromium.mjs";
import { serve, visit } from "../support/site.mjs";
import { bundle, modulesIn, root } from "./bundle.mjs";

const APP = `
  import { createElement as h } from "react";
  import { Explanation, Figure, Sphere } from "tangency";
  import { Lesson } from "tangency/lessons";
  const app = h("main", {},
    h(Figure, {}, h(Sphere, { id: "a", radius: 1, draggable: true }),
      h("group", { position: [6, 0, 0] }, h(Sphere, { id: "b", radius: 1, draggable: true })), h(Explanation, { between: ["a", "b"] })),
    h(Lesson, { name: "sphere-sphere", preset: "apart" }));`;

let browser, server, chunks;
beforeAll(async () => {
  const render = `${APP} import { renderToString } from "react-dom/server"; console.log(renderToString(app));`;
  const html = execFileSync(process.execPath, ["--no-deprecation", "--input-type=module", "--eval", render], {
    cwd: root,
  });
  const hydrate = `${APP} import { hydrateRoot } from "react-dom/client"; window.start = () => hydrateRoot(root, app);`;
  chunks = await bundle(hydrate, { withPeers: true });
  const files = new Map(chunks.map(({ fileName, code }) => [`/${fileName}`, code]));
  files.set("/style.css", readFileSync(join(root, "dist/style.css")));
  files.set(
    "/index.html",
    `<!doctype html><link rel="stylesheet" href="style.css"><div id="root">${html.toString().trim()}</div><script type="module" src="app.js"></script>`,
  );
  [server, browser] = await Promise.all([serve(files), chromium.launch(launchOptions)]);
});
afterAll(async () => {
  server?.close();
  await browser?.close();
});

test("a browser's bundle has none of the server's part", () => {
  expect(modulesIn(chunks).filter((module) => /^dist\/svg\/|\.server\./.test(module))).toEqual([]);
});

test.each([375, 800, 1366])(
  "at %i px the live figures take over where the server's pictures are, and never show empty",
  async (width) => {
    const { page, problems } = await visit(browser, server.origin, { viewport: { width, height: 2400 } });
    onTestFinished(() => page.close());
    const middles = (selector) =>
      page.locator(".tangency-view").evaluateAll(
        (views, part) =>
          views.flatMap((view) => {
            const { x, y, width: wide, height } = view.querySelector(part).getBoundingClientRect();
            return [x + wide / 2, y + height / 2];
          }),
        selector,
      );
    const sent = await middles('.tangency-stand-in [fill="var(--tg-shape-2)"]');
    const emptyFrames = await page.evaluate(async () => {
      let count = 0;
      window.start();
      while (document.querySelector(".tangency-stand-in")) {
        await new Promise(requestAnimationFrame);
        const isWhole = (figure) =>
          figure.querySelector(".tangency-stand-in svg") ??
          (figure.querySelector(".tangency-handle") && figure.querySelector("math, .tangency-explanation"));
        count += [...document.querySelectorAll(".tangency-figure")].filter(
          (figure) => !isWhole(figure),
        ).length;
      }
      return count;
    });
    const live = await middles('[data-shape="b"][data-handle="move"]');
    // A camera that backs off sees a wide scene in flatter perspective than a picture that is scaled down.
    const { width: wide } = await page.locator(".tangency-view").first().boundingBox();
    expect(Math.max(...live.map((at, i) => Math.abs(at - sent[i])))).toBeLessThan(0.02 * wide);
    expect([emptyFrames, problems]).toEqual([0, []]);
  },
);
