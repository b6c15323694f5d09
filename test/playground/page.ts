import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** The files of a page called `name` that renders the default export of `source`, with `tangency` from src/. */
export async function reactPage(name, source) {
  const mounting = `import { createRoot } from "react-dom/client"; import { StrictMode } from "react";
    createRoot(document.querySelector("main")).render(<StrictMode><Example /></StrictMode>);`;
  const { outputFiles } = await build({
    stdin: { contents: `${source}\n${mounting}`, loader: "jsx", resolveDir: root },
    alias: {
      "tangency/style.css": "./src/style.css",
      "tangency/practice": "./src/practice/index.ts",
      tangency: "./src/index.ts",
    },
    absWorkingDir: root,
    jsx: "automatic",
    bundle: true,
    write: false,
    outfile: `${name}.js`,
    define: { "process.env.NODE_ENV": '"development"' },
  });
  const body = `<link rel="stylesheet" href="/${name}.css"><main></main><script src="/${name}.js"></script>`;
  return [
    [`/${name}.html`, html(body)],
    ...outputFiles.map(({ path, contents }) => [`/${name}.${path.split(".").at(-1)}`, contents]),
  ];
}

export const html = (body) => `<!doctype html><html lang="en"><title>Test</title><body>${body}`;

/** What a person does in a playground, in a page or a frame. */
export function personAt(scope, page = scope) {
  const button = (name) => scope.getByRole("button", { name, exact: true });
  const press = (name) => button(name).click();
  const field = (name) => scope.getByLabel(name, { exact: true });
  return {
    button,
    press,
    field,
    notice: () => scope.locator(".tangency-notice [aria-live]").textContent(),
    readout: () => scope.locator(".tangency-readout").textContent(),
    shapes: () => field("Shape to edit").locator("option").allTextContents(),
    drawn: () => scope.locator('.tangency-figure[data-status="drawn"]').waitFor(),
    type: async (name, text) => {
      await field(name).fill(text);
      await field(name).press("Enter");
    },
    copy: async (name) => {
      await press(`Copy ${name}`);
      return field(`The scene's ${name}`).inputValue();
    },
    open: async (content) => {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Open JSON")]);
      await chooser.setFiles({
        name: "mine.json",
        mimeType: "application/json",
        buffer: Buffer.from(content),
      });
    },
    save: async () => {
      const [download] = await Promise.all([page.waitForEvent("download"), press("Save JSON")]);
      return readFileSync(await download.path(), "utf8");
    },
    turnView: async () => {
      const { x, y } = await scope.locator(".tangency-view").boundingBox();
      await page.mouse.move(x + 30, y + 60);
      await page.mouse.down();
      await page.mouse.move(x + 130, y + 90, { steps: 3 });
      await page.mouse.up();
    },
    drag: async (id, [right, down]) => {
      const box = await scope
        .locator(`.tangency-handle[data-shape="${id}"][data-handle="move"]`)
        .boundingBox();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + right, y + down, { steps: 4 });
      await page.mouse.up();
    },
  };
}

export const FIRST_SHAPES = ["A (OBB)", "B (sphere)", "C (capsule)"];
