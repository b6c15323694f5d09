import { build } from "esbuild";

/** The exports of these files, run natively: millions of small calls are much slower through Vitest's loader. */
export async function importBundled(...paths) {
  const contents = paths.map((path) => `export * from "./${path}";`).join("\n");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    format: "esm",
    write: false,
  });
  const source = `${outputFiles[0].text}//# sourceURL=bundled.js`;
  return import(`data:text/javascript;base64,${Buffer.from(source).toString("base64")}`);
}
