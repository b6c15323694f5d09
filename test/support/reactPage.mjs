import { build } from "esbuild";
import { basename, join } from "node:path";

const root = join(import.meta.dirname, "../..");

export const html = (body) => `<!doctype html><html lang="en"><title>Test</title><body>${body}`;

/** `source` is JSX that imports `tangency`, from src/. Gives `/NAME.js`, its chunks and `/NAME.css`, for `serve`. */
export async function bundleApp(name, source) {
  const { outputFiles } = await build({
    stdin: { contents: source, loader: "jsx", resolveDir: root },
    alias: {
      "tangency/style.css": "./src/style.css",
      "tangency/live": "./src/live/index.ts",
      "tangency/practice": "./src/practice/index.ts",
      "tangency/locales/ko": "./src/locales/ko/index.ts",
      tangency: "./src/index.ts",
    },
    absWorkingDir: root,
    jsx: "automatic",
    entryNames: name,
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    outdir: "page",
    write: false,
    define: { "process.env.NODE_ENV": '"development"' },
  });
  return outputFiles.map(({ path, contents }) => [`/${basename(path)}`, contents]);
}

/** The files of `/NAME.html`, which renders the function `Example` of `source`. */
export async function reactPage(name, source) {
  const mounting = `import { createRoot } from "react-dom/client"; import { StrictMode } from "react";
    createRoot(document.querySelector("main")).render(<StrictMode><Example /></StrictMode>);`;
  const body = `<link rel="stylesheet" href="/${name}.css"><main></main><script type="module" src="/${name}.js"></script>`;
  return [[`/${name}.html`, html(body)], ...(await bundleApp(name, `${source}\n${mounting}`))];
}
