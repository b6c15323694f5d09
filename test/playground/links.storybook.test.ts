import { fileURLToPath } from "node:url";
import { chromium } from "playwright";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchOptions } from "../support/chromium.mjs";
import { serve, visit } from "../support/site.mjs";
import { personAt } from "./page.ts";
import { SAMPLE_LINK, SAMPLE_SAVED } from "./sample.ts";

const folder = process.env.STORYBOOK_DIR ?? fileURLToPath(new URL("../../storybook-static", import.meta.url));
const { search, hash } = new URL(SAMPLE_LINK);

let browser, server;
beforeAll(async () => {
  browser = await chromium.launch(launchOptions);
  server = await serve(folder);
});
afterAll(async () => {
  server?.close();
  await browser?.close();
});

async function go(address) {
  const { page, problems } = await visit(browser, new URL(address, server.origin).href);
  const scope = address.includes("iframe.html") ? page : page.frameLocator("#storybook-preview-iframe");
  return { page, problems, ...personAt(scope, page) };
}

test("a link from a static Storybook leads to the whole Storybook, and opens the same scene", async () => {
  const sender = await go(`/${search}`);
  await sender.press("Add ray");
  await sender.field("Explain").check();
  const [link, file] = [await sender.copy("link"), await sender.save()];
  expect(link.split("#")[0]).toBe(`${server.origin}/${search}`);
  await sender.page.close();

  const { page, problems, notice, save, shapes, press } = await go(link);
  await expect.poll(notice, { timeout: 60_000 }).toBe("Opened the link: 4 shapes.");
  expect(await save()).toBe(file);

  // The saved sample, pasted into the address bar of the same tab.
  await page.goto(`${server.origin}/${search}${hash}`);
  await expect.poll(shapes).toHaveLength(11);
  expect(JSON.parse(await save())).toEqual(SAMPLE_SAVED);
  await press("Add point");
  await page.reload();
  await expect.poll(shapes, { timeout: 60_000 }).toHaveLength(12);
  expect([...sender.problems, ...problems]).toEqual([]);
  await page.close();
});

test.each([
  ["the story alone", "/iframe.html?id=playground--playground"],
  ["an address that Storybook rewrites", `/index.html${search}&globals=outline:!false`],
])("the saved link opens in %s", async (_, address) => {
  const { page, notice, save } = await go(address + hash);
  await expect.poll(notice, { timeout: 60_000 }).toBe("Opened the link: 11 shapes.");
  expect(JSON.parse(await save())).toEqual(SAMPLE_SAVED);
  await page.close();
});
