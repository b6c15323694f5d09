import { expect, test } from "vitest";
import { dragOnto, drawn, verdictIs } from "../support/site.mjs";
import { elementPages, listen, setAttribute, shownText } from "./page.mjs";

const open = elementPages();

const boxAndBall = (more = "") => `
  <tangency-figure description="A box and a ball" height="240">
    <tangency-obb name="box" half-size="1 1 1" movable></tangency-obb>
    <tangency-sphere name="ball" center="[3, 0, −0.5]" radius="0.5" movable></tangency-sphere>
    ${more}
  </tangency-figure>`;

async function openFigure(...source) {
  const page = await open(...source);
  const figure = page.locator("tangency-figure");
  await drawn(figure);
  return { page, figure, ball: page.locator("[name=ball]") };
}

test("a drag flips the verdict and comes out as events", async () => {
  const { page, figure, ball } = await openFigure(boxAndBall(), { draws: true });
  const heard = await listen(page);
  await verdictIs(figure, "miss");
  await dragOnto(figure, "ball", "box");
  await verdictIs(figure, "hit");

  const change = (await heard("tangency-change")).at(-1);
  expect(change).toMatchObject({ from: "tangency-sphere", name: "ball", fields: { radius: 0.5 } });
  expect(Math.hypot(...change.fields.center)).toBeLessThan(1.5);
  expect(await heard("tangency-enter")).toMatchObject([
    { from: "tangency-obb", name: "box", other: "ball" },
    { from: "tangency-sphere", name: "ball", other: "box" },
  ]);

  await ball.evaluate((element) => element.remove());
  await expect.poll(() => heard("tangency-exit")).toMatchObject([{ name: "box", other: "ball" }]);
});

test("attributes and children are live", async () => {
  const { figure, ball } = await openFigure(boxAndBall());
  await setAttribute(ball, "radius", "2.5");
  await verdictIs(figure, "hit");
  await setAttribute(ball, "center", "9,0,0");
  await verdictIs(figure, "miss");
  await setAttribute(ball, "label", "<b>ball</b>");
  await expect.poll(() => shownText(figure)).toContain("<b>ball</b>");

  await setAttribute(figure, "height", "300");
  await expect.poll(async () => (await figure.locator("canvas").boundingBox()).height).toBe(300);
  await figure.evaluate((element) =>
    element.insertAdjacentHTML(
      "beforeend",
      `<p><tangency-plane normal="0 1 0" distance="0"></tangency-plane></p>`,
    ),
  );
  await verdictIs(figure, "hit");
  await setAttribute(figure, "readout", "false");
  await expect.poll(() => figure.locator(".tangency-readout").count()).toBe(0);
});

test("the reader's edits outlast a new sibling, a mistyped attribute and a move in the page", async () => {
  const { figure, ball } = await openFigure(boxAndBall());
  await dragOnto(figure, "ball", "box");
  await verdictIs(figure, "hit");
  await setAttribute(ball, "radius", "0,6");
  await expect.poll(() => shownText(figure)).toContain("radius must be one number");
  await figure.evaluate((element) => {
    element.querySelector("[name=ball]").setAttribute("radius", "0.6");
    element.insertAdjacentHTML(
      "afterbegin",
      `<tangency-point position="0 2 0" label="new" passive></tangency-point>`,
    );
    document.body.appendChild(document.createElement("main")).append(element);
  });
  await expect.poll(() => shownText(figure)).toContain("new");
  expect(await shownText(figure)).not.toContain("must be");
  await verdictIs(figure, "hit");
});

test("all nine shapes are tested, even written as self-closing tags", async () => {
  const { page, figure } = await openFigure(
    `<tangency-figure description="Nine shapes" height="240"></tangency-figure>`,
  );
  const heard = await listen(page);
  await figure.evaluate((element) => {
    element.innerHTML = `
      <tangency-point position="0 0 0" />
      <tangency-segment start="-1 0 0" end="1 0 0" />
      <tangency-ray origin="0 2 0" direction="0 -1 0" />
      <tangency-plane normal="0 0 1" distance="0" />
      <tangency-triangle a="-1 0 -1" b="1 0 -1" c="0 0 1" />
      <tangency-sphere radius="1" />
      <tangency-capsule start="0 0 -1" end="0 0 1" radius="0.2" />
      <tangency-aabb min="-1 -1 -1" max="1 1 1" body="pair" />
      <tangency-obb half-size="1 1 1" quaternion="0 1 0 2" body="pair" />`;
  });
  // Both shapes hear of each of the 36 pairs, less the one within a body.
  await expect.poll(async () => (await heard("tangency-enter")).length).toBe(2 * 35);
});

test("bad markup gets a message that names the attribute, and the rest goes on working", async () => {
  const { figure } = await openFigure(
    boxAndBall(`
      <tangency-point name="p" position="1,5 2" data-v-1 class="mine" id="mine"></tangency-point>
      <tangency-aabb name="q" half-size="1 -1 1"></tangency-aabb>
      <tangency-sphere name="r" radius="1" centre="0 9 0" draggable></tangency-sphere>`),
  );
  await setAttribute(figure, "camera-position", "1 2");
  await expect
    .poll(() => shownText(figure))
    .toContain("<tangency-figure>: camera-position must be three numbers");
  const text = await shownText(figure);
  expect(text).toMatch(/<tangency-point name="p">: position must be three numbers.* but is "1,5 2"/);
  expect(text).toContain(`<tangency-aabb name="q">: half-size must not be negative`);
  expect(text).toContain("unknown attribute centre. Use center.");
  expect(text).toContain("unknown attribute draggable. Use movable.");
  expect(text).not.toMatch(/attribute (data-v-1|class|id)/);
  await verdictIs(figure, "miss");
});

test("a missing attribute, an unknown tag and a shape out of place each get a message", async () => {
  const { page, figure } = await openFigure(
    boxAndBall(`
      <tangency-capsule name="s" start="0 0 0" end="0 1 0"></tangency-capsule>
      <tangency-box></tangency-box>
      <tangency-explanation between="box"></tangency-explanation>`) + `<tangency-ray></tangency-ray>`,
  );
  await expect.poll(() => shownText(figure)).toContain(`<tangency-capsule name="s">: radius is missing`);
  const text = await shownText(figure);
  expect(text).toContain("<tangency-box> cannot be in a figure");
  expect(text).toContain("between must be the names of two shapes");
  await verdictIs(figure, "miss");
  await page.getByText("<tangency-ray> must be inside a <tangency-figure>.").waitFor();
});

test("loaded twice, as a module and as a classic script, it explains a pair and adds only the theme's colours to the page", async () => {
  const { page, figure } = await openFigure(
    boxAndBall(`<tangency-explanation between="box ball"></tangency-explanation>`),
    {
      head: `<script type="module" src="/tangency.js"></script><script defer src="/tangency.js?again"></script>`,
    },
  );
  await figure.locator(".tangency-steps math").first().waitFor();
  expect(await figure.locator("canvas").count()).toBe(1);
  const added = () => [
    document.styleSheets.length,
    document.adoptedStyleSheets.length,
    document.body.children.length,
  ];
  expect(await page.evaluate(added)).toEqual([0, 1, 1]);
  const declared = () => {
    const namesIn = (rule) => [...(rule.style ?? []), ...Array.from(rule.cssRules ?? []).flatMap(namesIn)];
    return namesIn(document.adoptedStyleSheets[0]);
  };
  const names = await page.evaluate(declared);
  expect(names).toContain("--tangency-hit");
  expect(names.filter((name) => !name.startsWith("--tangency-"))).toEqual([]);
});

test("the keyboard, the number fields and full screen work inside the shadow root", async () => {
  const { page, figure } = await openFigure(boxAndBall());
  const heard = await listen(page);
  const lastFields = async () => (await heard("tangency-change")).at(-1)?.fields;
  await figure.locator(`.tangency-handle[data-shape="ball"][data-handle="move"]`).press("ArrowUp");
  await expect.poll(lastFields).toMatchObject({ radius: 0.5 });
  expect((await lastFields()).center).not.toEqual([3, 0, -0.5]);

  await figure.getByRole("button", { name: "Edit numbers" }).click();
  const radius = figure.locator(".tangency-number").last();
  await radius.fill("");
  await radius.pressSequentially("2.75");
  await radius.press("Enter");
  await expect.poll(lastFields).toMatchObject({ radius: 2.75 });
  await verdictIs(figure, "hit");

  const height = async () => (await figure.locator("canvas").boundingBox()).height;
  await figure.getByRole("button", { name: /full screen/i }).click();
  await expect.poll(height).toBeGreaterThan(240);
  await figure.getByRole("button", { name: /full screen/i }).click();
  await expect.poll(height).toBe(240);
});

test("a flat figure has annotations, whose text is live", async () => {
  const { page, figure } = await openFigure(`
    <tangency-figure plane="xy" height="260">
      <tangency-aabb name="a" half-size="1 1 0"></tangency-aabb>
      <tangency-aabb name="b" center="1.5 0 0" half-size="1 1 0"></tangency-aabb>
      <tangency-label position="-2 0 0">left</tangency-label>
      <tangency-arrow start="3 0 0" end="4 1 0" tex="r_1" dashed></tangency-arrow>
      <tangency-angle vertex="-4 -1 0" from="-3 -1 0" to="-3 0 0"></tangency-angle>
      <tangency-dimension start="-1 1 0" end="2.5 1 0" offset="14"></tangency-dimension>
      <tangency-polygon points="4 -1 0, 5 -1 0, 5 0 0"></tangency-polygon>
    </tangency-figure>`);
  await expect.poll(() => shownText(figure)).toMatch(/Overlapping.*is 0\.5/s);
  for (const text of ["left", "45°", "3.5"])
    await figure.locator(".tangency-label", { hasText: text }).waitFor();
  await figure.locator(".tangency-label msub").waitFor();
  await page.locator("tangency-label").evaluate((label) => (label.firstChild.data = "west"));
  await figure.locator(".tangency-label", { hasText: "west" }).waitFor();
  expect(await figure.locator(".tangency-problems").count()).toBe(0);
});

test("an unknown attribute, and id in place of name, get a message while the shape still shows", async () => {
  const { figure } = await openFigure(`
    <tangency-figure height="200" data-x="1" v-cloak>
      <tangency-sphere id="ball" radius="1"></tangency-sphere>
      <tangency-point position="0 0 0" line-width="2"></tangency-point>
    </tangency-figure>`);
  await verdictIs(figure, "hit");
  const messages = await figure.locator(".tangency-problems > *").allTextContents();
  expect(messages).toEqual([
    expect.stringContaining('Add name="ball"'),
    expect.stringContaining("unknown attribute line-width"),
  ]);
});

test("it follows the page's language and theme, also through a fade, and into another document", async () => {
  const { page, figure } = await openFigure(`${boxAndBall()}<iframe></iframe>`, { draws: true });
  const html = page.locator("html");
  await setAttribute(html, "lang", "ko-KR");
  await expect.poll(() => figure.locator(".tangency-readout").textContent()).toMatch(/[가-힣]/);

  const scheme = () => figure.locator(".tangency-figure").getAttribute("data-scheme");
  await setAttribute(html, "data-theme", "dark");
  await expect.poll(scheme).toBe("dark");
  await html.evaluate((root) => root.removeAttribute("data-theme"));
  for (const [color, expected] of [
    ["black", "light"],
    ["white", "dark"],
    ["black", "light"],
  ]) {
    await page.evaluate(
      (next) => Object.assign(document.body.style, { transition: "color .3s", color: next }),
      color,
    );
    await page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
    await expect.poll(scheme).toBe(expected);
  }

  await figure.evaluate((element) => document.querySelector("iframe").contentDocument.body.append(element));
  const moved = page.frameLocator("iframe").locator("tangency-figure");
  await drawn(moved);
  await verdictIs(moved, "miss");
  expect(await moved.locator(".tangency-view").evaluate((view) => getComputedStyle(view).position)).toBe(
    "relative",
  );
});

test("a hull and a triangle mesh take their points as attributes", async () => {
  const { figure } = await openFigure(`
    <tangency-figure height="200">
      <tangency-hull name="a" points="0 0 0, 1 0 0, 0 1 0, 0 0 1" position="0 2 0"></tangency-hull>
      <tangency-triangle-mesh name="b" vertices="-3 0 -3, 3 0 -3, 0 0 3"></tangency-triangle-mesh>
    </tangency-figure>`);
  await expect.poll(() => shownText(figure)).toContain("2 apart");
});
