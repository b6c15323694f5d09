import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { gzippedKB, root } from "../package/bundle.mjs";
import { launchOptions } from "../support/chromium.mjs";
import { drawn, serve, verdictIs, visit } from "../support/site.mjs";

const folder = join(root, "dist/element/split");
const files = new Map(readdirSync(folder).map((name) => [`/${name}`, readFileSync(join(folder, name))]));
let browser, server;
beforeAll(async () => {
  [server, browser] = await Promise.all([
    serve(files, { "content-security-policy": "default-src 'self'" }),
    chromium.launch(launchOptions),
  ]);
});
afterAll(async () => {
  server?.close();
  await browser?.close();
});

async function open(body) {
  files.set("/index.html", `<!doctype html><script type="module" src="index.js"></script><body>${body}`);
  const visited = await visit(browser, server.origin);
  onTestFinished(async () => {
    await visited.page.close();
    expect(visited.problems).toEqual([]);
  });
  return visited;
}

const BALLS = `<tangency-sphere radius="1"></tangency-sphere><tangency-sphere center="3 0 0" radius="1"></tangency-sphere>`;

test("a plain figure loads at most 420 kB, and a lesson and an exercise load when they come", async ({
  annotate,
}) => {
  const { page, requests } = await open(`<tangency-figure>${BALLS}</tangency-figure>`);
  await drawn(page.locator("tangency-figure"));
  const size = gzippedKB(
    requests.filter((url) => url.endsWith(".js")).map((url) => files.get(new URL(url).pathname)),
  );
  await annotate(`${size} kB`);
  expect(size).toBeLessThanOrEqual(420);

  await page.evaluate(() =>
    document.body.insertAdjacentHTML(
      "beforeend",
      `<tangency-lesson name="obb-obb" preset="edge-edge"></tangency-lesson><tangency-exercise name="sphere-sphere"></tangency-exercise>`,
    ),
  );
  await verdictIs(page.locator("tangency-lesson"), "miss");
  await page.locator("tangency-exercise .cm-content").waitFor();
});

test("a lesson's page loads its own prose, and no other's", async () => {
  const { page, requests } = await open(`<tangency-lesson-page name="sphere-sphere"></tangency-lesson-page>`);
  await drawn(page.locator(".tangency-figure").first());
  expect(requests.filter((url) => url.includes("/page.generated-"))).toHaveLength(1);
});

test.each([
  [
    "figure",
    "TextbookPanel",
    "",
    `<tangency-sphere name="a" radius="1"></tangency-sphere><tangency-point name="b" position="2 0 0"></tangency-point><tangency-explanation between="a b"></tangency-explanation>`,
  ],
  ["lesson", "lesson", 'name="obb-obb"', ""],
])(
  "a picture inside a <tangency-%s> stays until it has one of its own",
  async (tag, chunk, attributes, parts) => {
    const { page } = await open("");
    const held = new Promise((hold) => void page.route(`**/${chunk}-*.js`, hold));
    const markup = `<tangency-${tag} ${attributes}><svg id="mine" viewBox="0 0 7 4"><rect width="7" height="4"/></svg>${parts}</tangency-${tag}>`;
    await page.evaluate((html) => (document.body.innerHTML = html), markup);
    const route = await held;
    await page.locator("[data-status=drawn]").waitFor();
    expect(await page.locator("#mine").boundingBox()).toEqual(
      await page.locator(".tangency-view").boundingBox(),
    );
    await route.continue();
    await page.locator("#mine").waitFor({ state: "hidden" });
    expect(await page.locator(".tangency-explanation").count()).toBe(1);
  },
);
