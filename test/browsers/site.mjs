import { build } from "esbuild";
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { serve } from "../support/site.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));

const APP = `
import { createRoot } from "react-dom/client";
import { Exercise, Playground } from "tangency/practice";
import "tangency/style.css";
const pages = { "/exercise.html": <Exercise name="sphere-sphere" />, "/playground.html": <Playground /> };
createRoot(document.querySelector("main")).render(pages[location.pathname]);`;

const FIGURE = `<script src="/tangency.js"></script>
<tangency-figure description="A ball beside a box">
  <tangency-obb name="box" half-size="1 0.5 0.5" rotation="0 0.6 0.3" movable></tangency-obb>
  <tangency-sphere name="ball" center="3 0 0" radius="0.8" movable></tangency-sphere>
  <tangency-explanation between="box ball"></tangency-explanation>
</tangency-figure>`;

const page = (body) => `<!doctype html><html lang="en"><title>Test</title>
<script>
  problems = [];
  addEventListener("error", ({ message }) => problems.push(message));
  addEventListener("unhandledrejection", ({ reason }) => problems.push(String(reason)));
</script>
<body>${body}`;

/** The built library in three pages: a figure as custom elements, and an exercise and a playground in React. */
export async function serveSite() {
  const { outputFiles } = await build({
    stdin: { contents: APP, loader: "jsx", resolveDir: root },
    jsx: "automatic",
    entryNames: "app",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    outdir: "page",
    write: false,
  });
  const app = page(`<textarea id="pasted"></textarea><main></main>
    <link rel="stylesheet" href="/app.css"><script type="module" src="/app.js"></script>`);
  return serve(
    new Map([
      ...outputFiles.map(({ path, contents }) => [`/${basename(path)}`, contents]),
      ["/tangency.js", await readFile(`${root}/dist/element/index.js`)],
      ["/figure.html", page(FIGURE)],
      ["/exercise.html", app],
      ["/playground.html", app],
    ]),
  );
}
