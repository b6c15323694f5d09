import { readFileSync } from "node:fs";
import { chromium } from "playwright";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchOptions } from "../support/chromium.mjs";
import { serve, visit } from "../support/site.mjs";

const CLASSIC = `<script src="/tangency.js"></script>`;

/** Returns a function that opens markup with the built script, under a strict policy. Any error fails the test. */
export function elementPages() {
  const files = new Map([
    ["/tangency.js", readFileSync(new URL("../../dist/element/index.js", import.meta.url))],
  ]);
  let browser, server;
  beforeAll(async () => {
    browser = await chromium.launch(launchOptions);
    server = await serve(files, { "content-security-policy": "default-src 'self'" });
  });
  afterAll(async () => {
    server?.close();
    await browser?.close();
  });
  return async (body, { head = CLASSIC, draws } = {}) => {
    files.set("/index.html", `<!doctype html><html lang="en"><title>Test</title>${head}<body>${body}`);
    const { page, problems } = await visit(browser, `${server.origin}/`, {
      draws,
      viewport: { width: 800, height: 700 },
    });
    onTestFinished(async () => {
      await page.close();
      expect(problems).toEqual([]);
    });
    return page;
  };
}

export const setAttribute = (element, name, value) =>
  element.evaluate((node, pair) => node.setAttribute(...pair), [name, value]);

export const shownText = (element) =>
  element.evaluate((node) => [...node.shadowRoot.children].map((child) => child.innerText).join("\n"));

/** Returns a function that gives the events of a type heard so far. */
export async function listen(page) {
  await page.evaluate(() => {
    window.heard = [];
    for (const type of [
      "tangency-change",
      "tangency-enter",
      "tangency-exit",
      "tangency-solved",
      "tangency-code",
    ]) {
      addEventListener(type, ({ target, detail }) =>
        window.heard.push({ type, from: target.localName, ...detail }),
      );
    }
  });
  return (type) => page.evaluate((type) => window.heard.filter((event) => event.type === type), type);
}
