// What a reader must find on every host.
import assert from "node:assert/strict";
import { dragOnto, drawn, until, verdictIs, visit } from "../package/site.mjs";

const figureOn = (page, index = 0) => page.locator(".tangency-figure").nth(index);

async function onPage(browser, url, check, options) {
  const { page, problems } = await visit(browser, url, options);
  try {
    const result = await check(page);
    assert.deepEqual(problems, []);
    return result;
  } catch (error) {
    throw new Error([`At ${url}: ${error.message}`, ...problems].join("\n"), { cause: error });
  } finally {
    await page.close();
  }
}

async function dragFlipsVerdict(figure) {
  await drawn(figure);
  await verdictIs(figure, "miss");
  await dragOnto(figure, "ball", "box");
  await verdictIs(figure, "hit");
}

async function followsScheme(page, colorScheme) {
  await page.emulateMedia({ colorScheme });
  const scheme = () => figureOn(page).evaluate((figure) => getComputedStyle(figure).colorScheme);
  await until(`the figure turns ${colorScheme}`, async () => (await scheme()) === colorScheme);
}

const sizesOn = (page) =>
  page
    .locator(".tangency-figure")
    .evaluateAll((figures) => figures.map((one) => [one.offsetWidth, one.offsetHeight]));

const typesetSteps = (figure) => figure.locator(".tangency-steps math").first().waitFor();

async function figureAndLesson(page, snap) {
  await dragFlipsVerdict(figureOn(page));
  await drawn(figureOn(page, 1));
  await verdictIs(figureOn(page, 1), "miss");
  await typesetSteps(figureOn(page, 1));
  await snap(page, "light");
  await followsScheme(page, "dark");
  await snap(page, "dark");
  await followsScheme(page, "light");
}

async function figureWithSteps(page, snap) {
  await dragFlipsVerdict(figureOn(page));
  await typesetSteps(figureOn(page));
  await snap(page, "steps");
}

export async function checkSite(browser, origin, snap, { placeholder = true } = {}) {
  for (const [path, check] of Object.entries({ "/": figureAndLesson, "/steps/": figureWithSteps })) {
    const sizes = await onPage(browser, origin + path, (page) => check(page, snap).then(() => sizesOn(page)));
    const checkPlaceholders = async (page) => {
      assert.match(await figureOn(page).textContent(), /A sphere near a tilted box/);
      assert.deepEqual(await sizesOn(page), sizes);
    };
    // With no script, the page stays as the server sent it.
    if (placeholder) await onPage(browser, origin + path, checkPlaceholders, { javaScriptEnabled: false });
  }
}

/** The README's example. */
export const checkApp = (browser, origin, snap) =>
  onPage(browser, `${origin}/`, (page) => figureWithSteps(page, snap));
