import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { quote } from "../geometry/fields.ts";
import { checkSize, NOT_UTF8 } from "../practice/playground/format/format.ts";
import { readOptions, type SvgOptions } from "../svg/options.ts";
import { readArguments } from "./arguments.ts";
import { Trouble } from "./Trouble.ts";

export const RENDER_USAGE =
  "tangency render SOURCE [--output FILE] [--width N] [--height N] [--theme dark] [--step N]";

const HELP = `Usage: ${RENDER_USAGE}

Draws a figure as SVG. SOURCE is a story's id, such as obb-obb--edge-edge, or a
scene file that the playground saved.

  --output FILE  By default, standard output.
  --width N      In pixels. By default 700.
  --height N     By default 400.
  --theme dark   By default light.
  --step N       The step whose marks it shows. By default, the one it opens on.`;

const TEXT = { type: "string" } as const;
const OPTIONS = {
  output: { ...TEXT, short: "o" },
  width: TEXT,
  height: TEXT,
  theme: TEXT,
  step: TEXT,
  help: { type: "boolean", short: "h" },
} as const;

/** What is no number stays text, to be quoted in the refusal. */
const numberIn = (text?: string): unknown =>
  text?.trim() && !Number.isNaN(Number(text)) ? Number(text) : text;

/** Puts what `work` throws into words for the user. */
async function orTrouble<T>(what: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    throw new Trouble(what + (cause as Error).message.replace(/^renderToSvg: /, "--"), { cause });
  }
}

function textOf(path: string): string {
  checkSize(statSync(path).size);
  const bytes = readFileSync(path);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(NOT_UTF8);
  }
}

/** React and three.js load only here. */
async function loadRenderer() {
  process.env.NODE_ENV ??= "production";
  // In Node, react-three-fiber imports three.js in a way that draws a notice from it.
  process.noDeprecation = true;
  try {
    return await Promise.all([import("../svg/index.ts"), import("../svg/sources.tsx")]);
  } catch (cause) {
    if (!String((cause as NodeJS.ErrnoException).code).endsWith("MODULE_NOT_FOUND")) throw cause;
    const peers = "react react-dom three @react-three/fiber @react-three/drei";
    throw new Trouble(`render needs the peer dependencies. Run: npm install ${peers}`, { cause });
  }
}

/** Writes the picture to its file, or else returns it. */
export async function render(args: string[]): Promise<string> {
  const usage = `Usage: ${RENDER_USAGE}`;
  const { values, positionals } = readArguments(args, OPTIONS, usage);
  if (values.help) return `${HELP}\n`;
  const [source, extra] = positionals;
  const { output, theme } = values;
  if (source === undefined || extra !== undefined)
    throw new Trouble(`Give one story's id or scene file.\n${usage}`);
  if (output !== undefined && (/\.(png|jpe?g|pdf)$/i.test(output) || resolve(output) === resolve(source)))
    throw new Trouble(`--output must name an SVG file other than the source, but is ${quote(output)}.`);
  const given = {
    width: numberIn(values.width),
    height: numberIn(values.height),
    step: numberIn(values.step),
    theme,
  };
  const options = await orTrouble("", () => readOptions(given as SvgOptions));

  const [{ renderToSvg }, { sceneFigure, storyFigure, LESSON_NAMES }] = await loadRenderer();
  const story = storyFigure(source);
  if (!story && !existsSync(source))
    throw new Trouble(
      `${quote(source)} is no file, and no id of a lesson's or an exercise's story. The lessons are: ${LESSON_NAMES.join(", ")}.`,
    );
  const figure = story ?? (await orTrouble(`Could not open ${source}. `, () => sceneFigure(textOf(source))));
  const svg = await orTrouble("", () => renderToSvg(figure, options));
  if (output === undefined) return svg;
  await orTrouble(`Could not write ${output}. `, () => writeFileSync(output, svg));
  return "";
}
