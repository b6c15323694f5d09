// What figures cost a page: a drag, a change of an attribute on <html>, and opening a heap of shapes.
import { deflateSync } from "node:zlib";
import { header, row, withScript } from "./inChromium.mjs";

const MOVES = 40;
const CHANGES = 200;

const twoFrames = (page) =>
  page.evaluate(() => new Promise((shown) => requestAnimationFrame(() => requestAnimationFrame(shown))));

async function drag({ page, time, close }) {
  await page.locator(".tangency-steps math").first().waitFor();
  const { x, y } = await page.locator('[data-shape="b"][data-handle="move"]').boundingBox();
  await page.mouse.move(x + 12, y + 12);
  await page.mouse.down();
  const sway = async () => {
    for (let i = 1; i <= MOVES; i++) {
      await page.mouse.move(x + 12 + 3 * Math.min(i, MOVES - i), y + 12);
      await twoFrames(page);
    }
  };
  await sway();
  await page.evaluate(() => {
    window.changes = 0;
    const all = { subtree: true, attributes: true, childList: true, characterData: true };
    new MutationObserver((records) => (window.changes += records.length)).observe(document.body, all);
  });
  const [ms] = await time(sway);
  const changes = Math.round((await page.evaluate(() => window.changes)) / MOVES);
  row("A move in a drag of `obb-obb--edge-edge`", `${(ms / MOVES).toFixed(1)} ms, ${changes} DOM changes`);
  await close();
}

async function attribute({ page, time, close }) {
  await page.locator("[data-status=drawn]").nth(19).waitFor();
  await twoFrames(page);
  const [ms] = await time(() =>
    page.evaluate(async (count) => {
      for (let i = 0; i < count; i++) {
        document.documentElement.className = `scrolled-${i}`;
        await Promise.resolve();
      }
    }, CHANGES),
  );
  row("A new class on `<html>`, with 20 figures", `${(ms / CHANGES).toFixed(2)} ms`);
  await close();
}

async function heap(open) {
  const shapes = Array.from({ length: 2000 }, (_, i) => ({
    id: `s${i}`,
    kind: "sphere",
    center: [0, 0, 0],
    radius: 1,
  }));
  const packed = deflateSync(JSON.stringify({ format: "tangency-scene", version: 1, shapes })).toString(
    "base64url",
  );
  const start = performance.now();
  const { page, close } = await open(`?playground#tangency-scene=${packed}`);
  await page.getByText(/1,?999,?000 pairs meet/).waitFor({ timeout: 200_000 });
  await page.locator("[data-status=drawn]").waitFor();
  await twoFrames(page);
  row(
    "Opening a playground link with 2,000 spheres in one place",
    `${((performance.now() - start) / 1000).toFixed(1)} s`,
  );
  await close();
}

await withScript("figuresPage.jsx", async (open) => {
  header("Work", "Cost");
  await drag(await open("?lesson"));
  await attribute(await open("?many"));
  await heap(open);
});
