import { chromium } from "playwright";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchOptions } from "../support/chromium.mjs";
import { reactPage } from "../support/reactPage.mjs";
import { serve, visit } from "../support/site.mjs";
import { personAt } from "./page.ts";

const SOURCE = `import { Playground } from "tangency/practice"; import "tangency/style.css";
  export default function Example() { return <Playground />; }`;

/** A site, under a strict policy, whose /playground.html embeds a playground. Any error fails the test. */
export function embeddedSite() {
  const files = new Map();
  let browser, server;
  beforeAll(async () => {
    for (const file of await reactPage("playground", SOURCE)) files.set(...file);
    browser = await chromium.launch(launchOptions);
    server = await serve(files, { "content-security-policy": "default-src 'self'" });
  });
  afterAll(async () => {
    server?.close();
    await browser?.close();
  });
  async function go(address = "/playground.html", options = {}) {
    const { page, problems } = await visit(browser, new URL(address, server.origin).href, options);
    onTestFinished(async () => {
      await page.close();
      expect(problems).toEqual([]);
    });
    return { page, ...personAt(page) };
  }
  return { files, go };
}
