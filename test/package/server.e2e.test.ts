import { execFileSync } from "node:child_process";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { expect, test } from "vitest";
import { ENTRY_POINTS, manifest, root } from "./bundle.mjs";

/** Runs in plain Node, with no bundler and no DOM. There fiber's CommonJS build draws a deprecation notice from three. */
const inNode = (source) =>
  execFileSync(process.execPath, ["--no-deprecation", "--input-type=module", "--eval", source], {
    cwd: root,
    encoding: "utf8",
  });

const serverRender = (imports, element) =>
  inNode(`
    import { createElement as h } from "react";
    import { renderToString } from "react-dom/server";
    ${imports};
    console.error = console.warn = (message) => { throw new Error(message); };
    console.log(renderToString(${element}));`);

test.each(ENTRY_POINTS.map(({ name }) => name))("%s imports on a server", (name) => {
  const exported = Number(inNode(`console.log(String(Object.keys(await import("${name}")).length))`));
  expect(exported > 0).toBe(name !== "tangency/element");
});

test("a Figure renders its picture, with its height and description", () => {
  const html = serverRender(
    `import { Explanation, Figure, Sphere } from "tangency"`,
    `h(Figure, { description: "One <b>ball</b>", height: 321 },
      h(Sphere, { id: "a", radius: 1 }), h(Sphere, { id: "b", radius: 2 }), h(Explanation, { between: ["a", "b"] }))`,
  );
  expect(html).toContain("One &lt;b&gt;ball&lt;/b&gt;");
  expect(html).toContain("321px");
  expect(html).toMatch(/<svg viewBox[^]*var\(--tg-shape-2\)[^]*>d = 0</);
});

test("a Figure with a component of the author's in it keeps its description, and runs no effect", () => {
  const html = serverRender(
    `import { Figure, Sphere } from "tangency"; import { useEffect } from "react";
    const Mine = () => (useEffect(() => process.exit(1)), h(Sphere, { radius: 1 }))`,
    `h(Figure, { description: "Mine" }, h("group", {}, h(Mine)))`,
  );
  expect(html).toContain(">Mine<");
  expect(html).not.toContain("var(--tg-shape-1)");
});

test("a Lesson renders its picture", () => {
  const html = serverRender(
    `import { Lesson } from "tangency/lessons"`,
    `h(Lesson, { name: "obb-obb", preset: "edge-edge" })`,
  );
  expect(html).toContain(">gap 0.59<");
  expect(html).not.toContain("<template");
});

test("a LiveFigure renders its picture and its code", () => {
  const html = serverRender(
    `import { LiveFigure } from "tangency/live"`,
    `h(LiveFigure, { code: "<Figure><group><Sphere radius={1 / 2} draggable /></group></Figure>" })`,
  );
  expect(html).toMatch(/<svg viewBox[^]*var\(--tg-shape-1\)[^]*<textarea[^]*radius=\{1 \/ 2\}/);
});

test("publint has nothing to say", async () => {
  const { messages } = await publint({ pkgDir: root, pack: false, strict: true, level: "warning" });
  expect(messages.map((message) => formatMessage(message, manifest, { color: false }))).toEqual([]);
});
