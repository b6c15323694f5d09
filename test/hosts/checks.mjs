// What a reader must find on every host.
import assert from "node:assert/strict";
import { dragOnto, drawn, until, verdictIs, visit } from "../support/site.mjs";

const figureOn = (page, index = 0) => page.locator(".tangency-figure").nth(index);

async function onPage(browser, url, check, options) {
  const { page, problems } = await visit(browser, url, { draws: true, ...options });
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
      for (const figure of await page.locator(".tangency-figure").all())
        assert.ok(
          await figure.locator('.tangency-stand-in [stroke="var(--tg-shape-2)"]').first().isVisible(),
        );
      await snap(page, `no-script-${check.name}`);
    };
    // With no script, the page stays as the server sent it.
    if (placeholder) await onPage(browser, origin + path, checkPlaceholders, { javaScriptEnabled: false });
  }
}

async function wholeLesson(page, snap) {
  await drawn(figureOn(page));
  await verdictIs(figureOn(page), "miss");
  await page.locator(".tangency-page > p math").first().waitFor();
  await snap(page, "lesson");
  await dragOnto(figureOn(page), "b", "a");
  await verdictIs(figureOn(page), "hit");
  await page.locator(".tangency-page-next").getByRole("link", { name: "Sphere and AABB" }).click();
  await page.waitForURL("**/steps/");
}

async function lessonAsSent(page, snap) {
  assert.ok(await page.locator(".tangency-page").getByRole("heading", { name: "Challenge" }).isVisible());
  assert.ok(await figureOn(page).locator(".tangency-stand-in svg").first().isVisible());
  await snap(page, "no-script-lesson");
}

async function liveFigure(page, snap) {
  const code = page.locator(".cm-content");
  await code.waitFor();
  await dragFlipsVerdict(figureOn(page));
  assert.doesNotMatch(await code.innerText(), /2\.5, 0, 0/);
  await snap(page, "live");
  await code.press("Control+z");
  await verdictIs(figureOn(page), "miss");
  await code.fill((await code.innerText()).replace("0.8", "Math.sqrt(4)"));
  await verdictIs(figureOn(page), "hit");
}

async function liveAsSent(page) {
  assert.ok(await figureOn(page).locator(".tangency-stand-in svg").first().isVisible());
  assert.match(await page.locator(".tangency-editor textarea").inputValue(), /radius=\{0\.8\}/);
}

/** A docs site has more than the other hosts do. */
export async function checkDocsSite(browser, origin, snap) {
  await checkSite(browser, origin, snap);
  await onPage(browser, `${origin}/live/`, (page) => liveFigure(page, snap));
  await onPage(browser, `${origin}/live/`, liveAsSent, { javaScriptEnabled: false });
  await onPage(browser, `${origin}/lesson/`, (page) => wholeLesson(page, snap));
  await onPage(browser, `${origin}/lesson/`, (page) => lessonAsSent(page, snap), {
    javaScriptEnabled: false,
  });
}

/** The article that docs/authoring.md builds. */
async function article(page, snap) {
  const figure = figureOn(page);
  await drawn(figure);
  await page.getByText("Drag the Moon, or change the radius of the Sun").waitFor();
  await page.getByText("Right now they are apart").waitFor();
  await figure.locator(".tangency-label msub").nth(1).waitFor();
  await figure.getByText("The two radii fall short of it.").waitFor();
  await figure.getByText("There is still a gap.").waitFor();
  await snap(page, "article");
  await page.locator("p").getByRole("slider").press("End");
  await figure.getByText("Solved").waitFor();
  await page.getByText("Right now they meet").waitFor();
  const color = (element) => getComputedStyle(element).color;
  assert.equal(
    await page.locator("p b").evaluate(color),
    await figure.locator(".tangency-verdict").evaluate(color),
  );
  await figure.getByRole("button", { name: "Back" }).click();
  await figure.getByText("Measure from one centre to the other.").first().waitFor();
  await figure.locator('.tangency-handle[data-handle="move"]').press("ArrowLeft");
  await figure.getByText("They overlap.").waitFor();
}

/** The README's example, and the article. */
export async function checkApp(browser, origin, snap) {
  await onPage(browser, `${origin}/`, (page) => figureWithSteps(page, snap));
  await onPage(browser, `${origin}/article/`, (page) => article(page, snap));
}
