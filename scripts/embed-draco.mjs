// Makes one module of the Draco decoder that three.js ships as two files, so that any bundler can load it on demand.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { transformSync } from "esbuild";

const three = dirname(createRequire(import.meta.url).resolve("three"));
const read = (name) => readFileSync(join(three, "../examples/jsm/libs/draco/gltf", name));

export const DRACO_NOTICE =
  "Draco's decoder, by the Draco Authors (https://github.com/google/draco), under the Apache License 2.0: https://www.apache.org/licenses/LICENSE-2.0";

export function dracoModule() {
  // Without these it has no branch for Node, whose modules a bundler for the web would look for.
  const absent = ["process", "require", "module", "exports", "define", "__filename", "__dirname"];
  const { code } = transformSync(read("draco_wasm_wrapper.js").toString(), {
    define: Object.fromEntries(absent.map((name) => [name, "undefined"])),
    minify: true,
  });
  return `// @ts-nocheck: written by scripts/embed-draco.mjs from code that has no types.
/*! ${DRACO_NOTICE} */
${code}
export const createDecoder: (settings: { wasmBinary: Uint8Array }) => Promise<unknown> = DracoDecoderModule;
export const WASM: string = "${read("draco_decoder.wasm").toString("base64")}";
`;
}
