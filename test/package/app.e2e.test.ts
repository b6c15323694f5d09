import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchOptions } from "../support/chromium.mjs";
import { dragOnto, drawn, serve, verdictIs, visit } from "../support/site.mjs";
import { bundle, modulesIn, root } from "./bundle.mjs";

const APP = `
  import { createElement as h } from "react";
  import { createRoot } from "react-dom/client";
  import { Explanation, Figure, OBB, Sphere } from "tangency";
  import { Lesson } from "tangency/lessons";

  const figure = (explanation) =>
    h(Figure, { description: "A box and a ball" },
      h(OBB, { id: "box", halfSize: [1, 1, 1], draggable: true }),
      h(Sphere, { id: "ball", center: [3, 0, 0], radius: 0.5, label: "ball", color: "teal", draggable: true }),
      explanation);
  const pages = {
    "#figure": figure(),
    "#explanation": figure(h(Explanation, { between: ["box", "ball"] })),
    "#bvh": h(Lesson, { name: "bvh" }),
    "#lesson": h(Lesson, { name: "obb-obb", preset: "edge-edge" }),
  };
  createRoot(document.getElementById("root")).render(pages[location.hash]);`;

const PAGE = `<!doctype html><title>App</title><link rel="stylesheet" href="style.css">
  <div id="root"></div><script type="module" src="app.js"></script>`;

let browser, server, withWasm, chunks;

beforeAll(async () => {
  chunks = await bundle(APP, { withPeers: true });
  const files = new Map(chunks.map(({ fileName, code }) => [`/${fileName}`, code]));
  files.set("/index.html", PAGE).set("/style.css", readFileSync(join(root, "dist/style.css")));
  server = await serve(files, { "content-security-policy": "default-src 'self'" });
  withWasm = await serve(files, { "content-security-policy": "default-src 'self' 'wasm-unsafe-eval'" });
  browser = await chromium.launch(launchOptions);
});

afterAll(async () => {
  server?.close();
  withWasm?.close();
  await browser?.close();
});

async function open(name, options) {
  const { page, problems, requests } = await visit(browser, `${server.origin}/#${name}`, options);
  onTestFinished(() => page.close());
  const figure = page.locator(".tangency-figure");
  await verdictIs(figure, "miss");
  await drawn(figure);
  const loaded = () =>
    modulesIn(chunks.filter(({ fileName }) => requests.includes(`${server.origin}/${fileName}`)));
  return { page, figure, problems, loaded };
}

test("under default-src 'self', a Figure works and loads no typesetter", async () => {
  const { page, figure, problems, loaded } = await open("figure", { draws: true });
  await dragOnto(figure, "ball", "box");
  await verdictIs(figure, "hit");
  expect(problems).toEqual([]);
  expect(loaded().join()).not.toMatch(/temml|lezer|codemirror/);

  // The policy is really in force, and a violation would have been heard.
  await page.evaluate(() => document.body.setAttribute("style", "color: red"));
  await expect.poll(() => problems.join()).toContain("style-src");
});

test("under default-src 'self', an Explanation typesets and highlights its steps", async () => {
  const { figure, problems, loaded } = await open("explanation");
  await figure.locator(".tangency-steps math").first().waitFor();
  await dragOnto(figure, "ball", "box");
  await verdictIs(figure, "hit");
  expect(problems).toEqual([]);
  expect(loaded().join()).toContain("temml");
});

test("under default-src 'self', a Lesson works and loads no other lesson", async () => {
  const { figure, problems, loaded } = await open("lesson");
  await figure.locator(".tangency-steps math").first().waitFor();
  expect(problems).toEqual([]);
  const isLesson = (module) =>
    module.startsWith("dist/lessons/") &&
    /export const lesson\b/.test(readFileSync(join(root, module), "utf8"));
  expect(modulesIn(chunks).filter(isLesson).length).toBeGreaterThanOrEqual(30);
  expect(loaded().filter(isLesson)).toEqual([expect.stringMatching(/obb-obb/)]);
  expect(loaded().join()).not.toContain("codemirror");
});

test("steps that failed to load are tried again", async () => {
  const { page } = await open("figure");
  const chunk = chunks.find(({ fileName }) => fileName.includes("TextbookPanel"));
  await page.route(`**/${chunk.fileName}`, (route) => route.abort(), { times: 1 });
  await page.goto(`${server.origin}/?again#explanation`);
  await page.getByText("The steps could not be loaded.").waitFor();
  await page.getByRole("button", { name: "Try again" }).click();
  await page.locator(".tangency-steps math").first().waitFor({ timeout: 10_000 });
});

test.each([
  [
    "/",
    "draco",
    "needs the Draco decoder, which is WebAssembly, and this page's security policy forbids that",
  ],
  ["/", "meshopt", "needs the Meshopt decoder, which is WebAssembly"],
  ["wasm", "draco", "draco.glb: 4 triangles."],
  ["wasm", "meshopt", "meshopt.glb: 4 triangles."],
])("a decoder comes from the bundle, where the policy allows it: %s %s", async (site, name, says) => {
  const { page, requests } = await visit(browser, `${(site === "wasm" ? withWasm : server).origin}/#bvh`);
  onTestFinished(() => page.close());
  await page.getByText("Open your model").waitFor();
  expect(requests.join()).not.toMatch(/draco|meshopt/);
  await page.locator("input[type=file]").setInputFiles(join(root, `test/lessons/meshes/${name}.glb`));
  await page.getByText(says).waitFor();
});
