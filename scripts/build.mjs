// Writes dist/: modules and types from tsc, one style sheet, and the custom elements as one script and in parts.
import { execFileSync } from "node:child_process";
import { chmod, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { preloader } from "./course/course.mjs";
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

/** `<Canvas>` makes a tag of every class in three.js, and so keeps them all. An element renders only these. */
const onlyOurTags = {
  name: "only-our-tags",
  setup(bundler) {
    bundler.onResolve({ filter: /^three$/ }, ({ importer }) =>
      importer.endsWith("react-three-fiber.esm.js") ? { path: "tags", namespace: "tags" } : undefined,
    );
    bundler.onLoad({ filter: /^tags$/, namespace: "tags" }, () => ({
      contents: 'export { DirectionalLight, Group, HemisphereLight } from "three";',
      resolveDir: ".",
    }));
  },
};

async function bundleElements() {
  for (const file of await readdir("dist/element")) {
    if (file !== "index.d.ts") await rm(`dist/element/${file}`);
  }
  const settings = {
    ...shared,
    entryPoints: ["src/element/index.ts"],
    target: "es2022",
    minify: true,
    plugins: [onlyOurTags],
    define: {
      "process.env.NODE_ENV": '"production"',
      TANGENCY_CSS: JSON.stringify({
        own: await readFile("dist/style.css", "utf8"),
        page: await readFile("src/drawing/pageColors.css", "utf8"),
      }),
    },
  };
  const [{ metafile }] = await Promise.all([
    build({
      ...settings,
      metafile: true,
      outfile: "dist/element/index.js",
      // With no import or export left in it, the file is both a classic script and a module.
      format: "iife",
      // On a server, or on a second load, not even React and three.js start up.
      banner: { js: 'if (globalThis.customElements && !customElements.get("tangency-figure")) (() => {' },
      footer: { js: "})();" },
    }),
    build({ ...settings, outdir: "dist/element/split", format: "esm", splitting: true }),
  ]);
  const licences = await licencesOf(metafile.outputs["dist/element/index.js"]);
  for (const folder of ["element", "element/split"]) await writeFile(`dist/${folder}/LICENSES.txt`, licences);
}

/** Has a server import `module`.server.js in place of `module`.js, by way of "imports" in package.json. */
async function giveServers(module, specifier, code) {
  await rename(`dist/${module}.js`, `dist/${module}.browser.js`);
  await writeFile(`dist/${module}.js`, `export * from "${specifier}";\n`);
  await writeFile(`dist/${module}.server.js`, code);
}

await rm("dist", { recursive: true, force: true });
compile();
await giveServers(
  "figure/serverPicture",
  "#serverPicture",
  'export { serverPicture } from "../svg/server.js";\n',
);
await giveServers(
  "lessons/preload",
  "#preload",
  preloader(
    "preloadLessons",
    'import { setLoaded } from "../state/onDemand.js";\nimport { CATALOGUE } from "./catalogue.generated.js";',
    ({ module }) => `./${module}`,
    ({ name }) => `CATALOGUE["${name}"].load`,
  ),
);
await giveServers(
  "lessons/page/preload",
  "#preloadPages",
  preloader(
    "preloadPages",
    'import { setLoaded } from "../../state/onDemand.js";\nimport { PAGES } from "./pages.generated.js";',
    ({ folder }) => `../${folder}/page.generated.ts`,
    ({ name }) => `PAGES["${name}"]`,
  ),
);
await chmod("dist/cli/main.js", 0o755);
await build({ ...shared, entryPoints: ["src/style.css"], outfile: "dist/style.css", minify: true });
await bundleElements();
