import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { html, reactPage } from "../support/reactPage.mjs";
import { embeddedSite } from "./embedded.ts";
import { FIRST_SHAPES } from "./page.ts";
import { crowd, SAMPLE_LINK, SAMPLE_SAVED, SAMPLE_TEXT, sceneText } from "./sample.ts";
import { SCENE } from "./sampleScene.ts";

const { files, go } = embeddedSite();
const SAMPLE_PAGE = `/playground.html${new URL(SAMPLE_LINK).hash}`;

test("a file opens, saves as it was, and is undone; a refused one says why and changes nothing", async () => {
  const { page, open, save, press, notice, shapes } = await go();
  await open(`\uFEFF${SAMPLE_TEXT.replaceAll("\n", "\r\n")}`);
  await expect.poll(notice).toBe("Opened mine.json: 11 shapes.");
  for (const [content, cause] of [
    [SAMPLE_TEXT.slice(0, 300), "damaged"],
    [sceneText([], { version: 4 }), "newer"],
    [sceneText([]).padEnd(1e6 + 1), "1 MB"],
    [sceneText(crowd(2001)), "limit is 2,000"],
    [sceneText([{ kind: "sphere", radius: 1, color: "url(/x)" }]), "CSS colour"],
  ]) {
    await open(content);
    await page.getByRole("alert").filter({ hasText: cause }).waitFor();
  }
  expect(JSON.parse(await save())).toEqual(SAMPLE_SAVED);
  await press("Undo");
  expect(await shapes()).toEqual(FIRST_SHAPES);
});

test("a file that is dropped on it opens", async () => {
  const { page, notice } = await go();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.json"));
    return transfer;
  }, SAMPLE_TEXT);
  await page.locator(".tangency-playground").dispatchEvent("drop", { dataTransfer });
  await expect.poll(notice).toBe("Opened dropped.json: 11 shapes.");
});

test("a copied link opens the scene in another browser, and an edit takes the stale link out of the address", async () => {
  const sender = await go(undefined, { permissions: ["clipboard-read", "clipboard-write"] });
  await sender.press("Add triangle");
  const link = await sender.copy("link");
  expect(await sender.page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  const file = await sender.save();
  await sender.page.close();

  const { page, notice, save, press, shapes } = await go(link);
  await expect.poll(notice).toBe("Opened the link: 4 shapes.");
  expect(await save()).toBe(file);
  await press("Add point");
  expect(new URL(page.url()).hash).toBe("");
  await page.reload();
  await expect.poll(shapes).toHaveLength(5);
});

test("a link that is followed in an open playground is undone, and a bad one changes nothing", async () => {
  const { page, press, notice, shapes } = await go();
  const follow = (hash) => page.goto(new URL(hash, page.url()).href);
  await press("Add ray");
  await follow(`#tangency-scene=${deflateSync(Buffer.alloc(50e6, " ")).toString("base64url")}`);
  await expect.poll(notice).toContain("limit of 1 MB");
  await follow(SAMPLE_PAGE.slice(0, -40));
  await expect.poll(notice).toContain("cut short");
  await follow(SAMPLE_PAGE);
  await expect.poll(shapes).toHaveLength(11);
  await press("Undo");
  expect(await shapes()).toEqual([...FIRST_SHAPES, "D (ray)"]);
});

/** All that a figure tells of its scene: its words, and each shape's id, colour and numbers. */
async function contentsOf({ page, drawn, press, readout }) {
  await drawn();
  await page.locator(".tangency-sentence").waitFor();
  await press("Edit numbers");
  return page.locator(".tangency-figure").evaluate(
    (figure, verdict) => {
      const all = (selector, read) => [...figure.querySelectorAll(selector)].map(read);
      return {
        verdict,
        words: all(
          ".tangency-description, .tangency-sentence, .tangency-problems",
          (node) => node.textContent,
        ),
        step: all('[aria-current="step"]', (row) => row.textContent),
        compass: all(".tangency-compass line", (line) => Math.round(line.getAttribute("x2")) + 0),
        labels: all(".tangency-label", (label) => label.textContent).sort((a, b) => a.localeCompare(b)),
        shapes: all('[data-handle="move"]', (grip) => [grip.dataset.shape, getComputedStyle(grip).color]),
        numbers: all(".tangency-numbers input", (input) => [input.ariaLabel, input.value]),
      };
    },
    await readout(),
  );
}

test("a link, copied JSX and HTML give the same scene, view and step, and labels stay text", async () => {
  const playground = await go(SAMPLE_PAGE);
  await expect.poll(playground.shapes).toHaveLength(11);
  await playground.drawn();
  await playground.turnView();
  await playground.press("Back");
  const original = await contentsOf(playground);
  expect(original.labels).toEqual(expect.arrayContaining(SCENE.shapes.flatMap(({ label }) => label ?? [])));
  expect(original.words[0]).toBe(SCENE.description);
  expect(original.numbers).toHaveLength(69);
  expect([original.step.length, original.compass.length]).toEqual([1, 3]);

  expect(await contentsOf(await go(await playground.copy("link")))).toEqual(original);

  for (const file of await reactPage("jsx", await playground.copy("JSX"))) files.set(...file);
  expect(await contentsOf(await go("/jsx.html"))).toEqual(original);

  files.set("/tangency.js", readFileSync(new URL("../../dist/element/index.js", import.meta.url)));
  files.set("/elements.html", html(`<script src="/tangency.js"></script>${await playground.copy("HTML")}`));
  expect(await contentsOf(await go("/elements.html"))).toEqual(original);
});

test("a link keeps where A − B stood, under the shapes' own names, and a reload keeps the step", async () => {
  const points = [
    [0, 0, 0],
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ];
  const shapes = [
    { kind: "hull", id: "a", label: "A", points },
    { kind: "sphere", id: "d", label: "D", center: [2, 0, 0], radius: 0.5 },
  ];
  const sender = await go();
  await sender.open(sceneText(shapes, { explain: ["a", "d"] }));
  const caption = ({ page }) => page.locator(".tangency-label", { hasText: "A − D" });
  await caption(sender).waitFor();
  const { anchor } = JSON.parse(await sender.save());
  expect(anchor).toHaveLength(3);
  await sender.drag("d", [20, -30]);
  const receiver = await go(await sender.copy("link"));
  await caption(receiver).waitFor();
  expect(JSON.parse(await receiver.save()).anchor).toEqual(anchor);

  await sender.press("Back");
  const step = () => sender.page.locator('[aria-current="step"]').textContent();
  const chosen = await step();
  await sender.page.reload();
  await expect.poll(step).toBe(chosen);
});
