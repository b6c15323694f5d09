// Cuts the code that a learner reads out of the methods that run, so that the two cannot drift.
// A listing is a function that takes `show`, followed by those it hands `show` to. Each `show?.step(…)`
// line is taken out, and the paragraph that held it becomes that step's lines.
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { format } from "prettier";

const METHODS = new URL("../src/explain/methods/", import.meta.url);
const OUTPUT = fileURLToPath(new URL("../src/explain/listings.generated.ts", import.meta.url));
const COLUMNS = 56;

const FUNCTION = /^export function (\w+)\(([^)]*show\?[^)]*)\)[^{]*\{\n([\s\S]*?)^\}/gm;
const SHOW = /^ *(?:if \(.*\) )?show\?\.(\w+)\(.*\);$/gm;
const HANDS_ON = /(\w+)\([^()]*, show\)/g;
const MARKER = /^ *\/\/ @step (\w+)$/;

/** The functions of one file, as JavaScript with a marker in place of each `show` call. */
function functionsIn(source) {
  return [...source.replaceAll("\r\n", "\n").matchAll(FUNCTION)].map(([, name, signature, body]) => {
    const parameters = [...signature.matchAll(/(\w+): /g)].map(([, parameter]) => parameter);
    const shown = body
      .replaceAll(SHOW, "// @step $1")
      .replaceAll(", show)", ")")
      .replaceAll(/(const \w+): \w+ =/g, "$1 =");
    if (/\bshow\b/.test(shown)) throw new Error(`${name}: keep each use of \`show\` on one line.`);
    const callees = [...body.matchAll(HANDS_ON)].map(([, callee]) => callee);
    return [name, { text: `function ${name}(${parameters.join(", ")}) {\n${shown}}\n`, callees }];
  });
}

async function listingOf(text) {
  const formatted = await format(text, { parser: "babel", printWidth: COLUMNS });
  const code = [];
  const lines = {};
  for (const paragraph of formatted.trimEnd().split("\n\n")) {
    const steps = [];
    const numbers = [];
    for (const line of paragraph.split("\n")) {
      const step = MARKER.exec(line)?.[1];
      if (step) steps.push(step);
      else code.push(line);
      // A function's first and last lines belong to no step.
      if (!step && line.startsWith(" ")) numbers.push(code.length);
    }
    for (const step of steps) lines[step] = numbers;
    code.push("");
  }
  return { code: code.join("\n").trimEnd(), lines };
}

export async function cutListings() {
  const files = readdirSync(METHODS).sort();
  const functions = new Map(
    files.flatMap((file) => functionsIn(readFileSync(new URL(file, METHODS), "utf8"))),
  );
  const callees = new Set([...functions.values()].flatMap((entry) => entry.callees));
  const listings = {};
  for (const [name, entry] of functions) {
    if (callees.has(name)) continue;
    const parts = [entry, ...entry.callees.map((callee) => functions.get(callee))];
    listings[name] = await listingOf(parts.map((part) => part.text).join("\n"));
  }
  const module = `// Written by scripts/cut-listings.mjs.\nexport const LISTINGS = ${JSON.stringify(listings)};\n`;
  if (existsSync(OUTPUT) && readFileSync(OUTPUT, "utf8") === module) return;
  // Renamed into place, so that a build running alongside never reads half a file.
  writeFileSync(`${OUTPUT}.${process.pid}`, module);
  renameSync(`${OUTPUT}.${process.pid}`, OUTPUT);
}

if (process.argv[1] && import.meta.url === pathToFileURL(process.argv[1]).href) await cutListings();
