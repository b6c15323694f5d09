import { expect, test } from "vitest";
import { dragOnto, drawn, verdictIs } from "../support/site.mjs";
import { elementPages, setAttribute, shownText } from "./page.mjs";

const open = elementPages();

test("a lesson's page links to the lessons that its site has, and to nothing else", async () => {
  const page = await open(`<tangency-lesson-page name="sphere-obb"></tangency-lesson-page>`);
  const lesson = page.locator("tangency-lesson-page");
  const links = () =>
    lesson.locator("a").evaluateAll((all) => [...new Set(all.map((a) => a.getAttribute("href")))]);
  await lesson.getByText("Next: Sphere and plane").waitFor();
  expect(await links()).toEqual([]);
  await setAttribute(lesson, "href", "/notes/{name}.html");
  await expect
    .poll(links)
    .toEqual(expect.arrayContaining(["/notes/sphere-aabb.html", "/notes/sphere-plane.html"]));
  await setAttribute(lesson, "lessons", "sphere-obb sphere-aabb");
  await expect.poll(links).toEqual(["/notes/sphere-aabb.html"]);
  await setAttribute(lesson, "name", "nonesuch");
  await expect.poll(() => shownText(lesson)).toMatch(/no lesson "nonesuch".*sphere-sphere/);
});

/** As a browser translates: each text that it may touch is swapped for a <font> with other words. */
function translate(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) if (walker.currentNode.parentElement.translate) texts.push(walker.currentNode);
  const spoilt = texts.filter((text) => text.parentElement.closest("code, math, .tangency-code"));
  for (const text of texts)
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: "번역" }));
  return { count: texts.length, spoilt: spoilt.map(({ data }) => data) };
}

test("a translated page keeps its code and maths, and its figures go on", async () => {
  const page = await open(`<tangency-lesson-page name="sphere-sphere"></tangency-lesson-page>`);
  const figure = page.locator(".tangency-figure").first();
  await drawn(figure);
  await page.locator(".tangency-page > p math").first().waitFor();
  const { count, spoilt } = await page.locator(".tangency-page").evaluate(translate);
  expect(count).toBeGreaterThan(30);
  expect(spoilt).toEqual([]);
  await dragOnto(figure, "b", "a");
  await verdictIs(figure, "hit");
  await figure.getByRole("button", { name: "Back" }).click();
  await setAttribute(page.locator("tangency-lesson-page"), "name", "intervals");
  await page.getByRole("heading", { name: "Challenge" }).waitFor();
});
