// Bundles an app against dist/ by the package's own name, as a user's bundler would.
import { readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** Every entry point that is code, by the name users import. */
export const ENTRY_POINTS = Object.entries(manifest.exports)
  .filter(([, target]) => target.types)
  .map(([path, { types }]) => ({ name: manifest.name + path.slice(1), types: join(root, types) }));

const isPeer = (id) =>
  Object.keys(manifest.peerDependencies).some((peer) => id === peer || id.startsWith(`${peer}/`));

/** Returns the chunks for `source`; the first is the entry, app.js. */
export async function bundle(source, { withPeers = false } = {}) {
  const input = join(root, "app.js");
  const { output } = await build({
    root,
    configFile: false,
    logLevel: "error",
    define: { "process.env.NODE_ENV": '"production"' },
    plugins: [
      {
        name: "app",
        resolveId: (id) => (id === input ? id : null),
        load: (id) => (id === input ? source : null),
      },
    ],
    build: {
      write: false,
      rolldownOptions: {
        input,
        external: (id) => !withPeers && isPeer(id),
        preserveEntrySignatures: "allow-extension",
        output: { entryFileNames: "app.js" },
      },
    },
  });
  return output.filter((file) => file.type === "chunk").sort((a, b) => b.isEntry - a.isEntry);
}

/** The modules that leave code in these chunks, as paths from the package's root. */
export const modulesIn = (chunks) =>
  chunks
    .flatMap((chunk) => Object.entries(chunk.modules))
    .filter(([, module]) => module.renderedLength > 0)
    .map(([id]) => relative(root, id).replaceAll(sep, "/"));

export const gzippedKB = (texts) => texts.reduce((sum, text) => sum + gzipSync(text).length, 0) / 1000;
