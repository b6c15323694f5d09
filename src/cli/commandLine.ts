import { parseArgs } from "node:util";
import { isQuery, QUERY_RULE, type Query } from "../explain/queries.ts";
import { quote } from "../geometry/fields.ts";
import { CONVEX_KINDS } from "../geometry/kinds.ts";
import type { ConvexKind } from "../geometry/shapes.ts";
import { refusalOf } from "../practice/answers/answers.ts";
import { readArguments } from "./arguments.ts";
import { help, PLAYGROUND, SECONDS, USAGE } from "./help.ts";
import type { Program } from "./program.ts";
import { Trouble } from "./Trouble.ts";

/** What holds for a project as for one pair. */
export interface Settings {
  readonly strict: boolean;
  readonly seconds: number;
  /** The address of a page that has the playground. */
  readonly playground: string;
  /** The file to write a failure to. */
  readonly report?: string;
}

export interface Request extends Settings {
  readonly kinds: readonly [ConvexKind, ConvexKind];
  readonly query: Query;
  readonly program: Program;
  /** Whether it is one of a project's stages. */
  readonly isStage?: boolean;
}

const OPTIONS = {
  strict: { type: "boolean" },
  query: { type: "string" },
  report: { type: "string" },
  timeout: { type: "string" },
  playground: { type: "string" },
  help: { type: "boolean", short: "h" },
} as const;

function refuse(problem: string): never {
  throw new Trouble(`${problem}\n${USAGE}`);
}

function readKind(name: string): ConvexKind {
  const kind = CONVEX_KINDS.find((known) => known.toLowerCase() === name.toLowerCase());
  return kind ?? refuse(`${quote(name)} is not a kind of shape. The kinds are ${CONVEX_KINDS.join(", ")}.`);
}

function readSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= 86_400) return seconds;
  return refuse(`--timeout must be a number of seconds, above 0 and up to a day, but is ${quote(text)}.`);
}

function readAddress(text: string): string {
  if (URL.canParse(text) && /^(https?|file):$/.test(new URL(text).protocol)) return text;
  return refuse(`--playground must be a whole address, such as ${PLAYGROUND}, but is ${quote(text)}.`);
}

/** Our own words, and the program's. It starts after `--`, or at the fourth word, since PowerShell drops a bare `--`. */
function split(args: string[]): [ours: string[], theirs: string[]] {
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const fourth = tokens.filter(({ kind }) => kind === "positional")[3]?.index ?? args.length;
  const dashes = args.slice(0, fourth).indexOf("--");
  return dashes < 0
    ? [args.slice(0, fourth), args.slice(fourth)]
    : [args.slice(0, dashes), args.slice(dashes + 1)];
}

/** A pair to check, the settings for the project in this folder, or the help that was asked for. */
export function readCommandLine(all: string[]): Request | Settings | string {
  const [ours, [command, ...args]] = split(all);
  const { values, positionals } = readArguments(ours, OPTIONS, USAGE);
  const [action, first, second] = positionals;
  if (values.help && second === undefined) return help();
  if (action !== "check") refuse(action ? `There is no command ${quote(action)}.` : "Give a command.");
  const { query = "intersects", report } = values;
  if (!isQuery(query)) refuse(`--query ${QUERY_RULE}, but is ${quote(query)}.`);
  // So that a slip cannot overwrite a source file.
  if (report !== undefined && !/\.html?$/i.test(report))
    refuse(`--report must name an .html file, but is ${quote(report)}.`);
  const settings = {
    strict: values.strict === true,
    seconds: readSeconds(values.timeout ?? String(SECONDS)),
    playground: readAddress(values.playground ?? PLAYGROUND),
    report,
  };
  if (first === undefined && !command && !values.query) return settings;
  if (first === undefined || second === undefined)
    refuse(`Give two of the kinds ${CONVEX_KINDS.join(", ")}.`);
  const kinds = [readKind(first), readKind(second)] as const;
  const refusal = refusalOf(query, kinds);
  if (refusal) refuse(refusal);
  if (values.help) return help(kinds, query);

  if (!command) refuse("Give your program after the two kinds.");
  return { ...settings, kinds, query, program: { command, args, seconds: settings.seconds } };
}
