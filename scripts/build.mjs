// Writes dist/: modules and types from tsc, one style sheet, and the custom elements as one script.
import { execFileSync } from "node:child_process";
import { readdir, readFile, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { cutListings } from "./cut-listings.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
process.chdir(root);
const shared = { absWorkingDir: root, bundle: true, logLevel: "warning" };

function compile() {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  // This runs on every install, so checking is left to `npm run typecheck`.
  execFileSync(process.execPath, [tsc, "-p", "tsconfig.build.json", "--noCheck"], { stdio: "inherit" });
}

async function bundleElements() {
  for (const file of await readdir("dist/element")) {
    if (file !== "index.d.ts") await rm(`dist/element/${file}`);
  }
  await build({
    ...shared,
    entryPoints: ["src/element/index.ts"],
    outfile: "dist/element/index.js",
    // With no import or export left in it, the file is both a classic script and a module.
    format: "iife",
    target: "es2022",
    minify: true,
    define: {
      "process.env.NODE_ENV": '"production"',
      TANGENCY_CSS: JSON.stringify(await readFile("dist/style.css", "utf8")),
    },
    // On a server, or on a second load, not even React and three.js start up.
    banner: { js: 'if (globalThis.customElements && !customElements.get("tangency-figure")) (() => {' },
    footer: { js: "})();" },
  });
}

await rm("dist", { recursive: true, force: true });
await cutListings();
compile();
await build({ ...shared, entryPoints: ["src/style.css"], outfile: "dist/style.css", minify: true });
await bundleElements();
