// Writes dist/: modules and types from tsc, one style sheet, and the custom elements as one script.
import { execFileSync } from "node:child_process";
import { chmod, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { DRACO_NOTICE } from "./embed-draco.mjs";
import "./generate.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
process.chdir(root);
const shared = { absWorkingDir: root, bundle: true, logLevel: "warning" };

function compile() {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  // This runs on every install, so checking is left to `npm run typecheck`.
  execFileSync(process.execPath, [tsc, "-p", "tsconfig.build.json", "--noCheck"], { stdio: "inherit" });
}

/** The script carries other packages' code, and their licences ask that their notices go with it. */
async function licencesOf({ inputs }) {
  const used = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
  const folders = new Set(used.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...folders].sort().map(async (folder) => {
    const { name, version, license } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
    const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? await readFile(`${folder}/${file}`, "utf8") : ""}`;
  });
  return [...(await Promise.all(notices)), DRACO_NOTICE].join("\n\n");
}

async function bundleElements() {
  for (const file of await readdir("dist/element")) {
    if (file !== "index.d.ts") await rm(`dist/element/${file}`);
  }
  const { metafile } = await build({
    ...shared,
    metafile: true,
    entryPoints: ["src/element/index.ts"],
    outfile: "dist/element/index.js",
    // With no import or export left in it, the file is both a classic script and a module.
    format: "iife",
    target: "es2022",
    minify: true,
    define: {
      "process.env.NODE_ENV": '"production"',
      TANGENCY_CSS: JSON.stringify({
        own: await readFile("dist/style.css", "utf8"),
        page: await readFile("src/drawing/pageColors.css", "utf8"),
      }),
    },
    // On a server, or on a second load, not even React and three.js start up.
    banner: { js: 'if (globalThis.customElements && !customElements.get("tangency-figure")) (() => {' },
    footer: { js: "})();" },
  });
  await writeFile("dist/element/LICENSES.txt", await licencesOf(metafile.outputs["dist/element/index.js"]));
}

await rm("dist", { recursive: true, force: true });
compile();
await chmod("dist/cli/main.js", 0o755);
await build({ ...shared, entryPoints: ["src/style.css"], outfile: "dist/style.css", minify: true });
await bundleElements();
