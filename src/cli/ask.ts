import type { Query } from "../explain/queries.ts";
import { quote } from "../geometry/fields.ts";
import type { Answer } from "../practice/answers/answers.ts";
import { answerIn, PRINTED } from "./answerLine.ts";
import { run, type Program, type Run } from "./program.ts";
import { Trouble } from "./Trouble.ts";
import { CRLF_SHEBANG, hasCrlfShebang, whyNotStarted } from "./whyNotStarted.ts";

/** A run gets its time again for each so many scenes. */
const SCENES_IN_TIME = 1000;

const secondsFor = ({ seconds }: Program, lines: readonly string[]): number =>
  seconds * Math.max(1, Math.round(lines.length / SCENES_IN_TIME));

const runOn = (program: Program, lines: readonly string[]): Promise<Run> =>
  run({ ...program, seconds: secondsFor(program, lines) }, lines.map((line) => `${line}\n`).join(""));

const hasCrashed = ({ ending }: Run): boolean => ending.how === "exited" && ending.status !== 0;
const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** One line that crashes the program by itself, found by halving. */
async function crashingLine(program: Program, lines: readonly string[]): Promise<string | undefined> {
  if (lines.length === 1) return hasCrashed(await runOn(program, [])) ? undefined : lines[0];
  const middle = lines.length >> 1;
  for (const half of [lines.slice(0, middle), lines.slice(middle)])
    if (hasCrashed(await runOn(program, half))) return crashingLine(program, half);
  return undefined;
}

async function faultOf(
  program: Program,
  query: Query,
  lines: readonly string[],
  { ending }: Run,
  printed: readonly string[],
): Promise<string | undefined> {
  if (ending.how === "not started")
    return `could not be started: ${whyNotStarted(program.command, ending.error)}.`;
  if (ending.how === "exited" && ending.status !== 0) {
    // With `#!/usr/bin/env`, it is env that fails to find the interpreter.
    if (ending.status === 127 && hasCrlfShebang(program.command))
      return `could not be started: ${CRLF_SHEBANG}.`;
    const line = await crashingLine(program, lines);
    const how = ending.signal ? `the signal ${ending.signal}` : `exit status ${ending.status}`;
    return `crashed with ${how}.${line ? ` This input line makes it crash:\n  ${line}` : ""}`;
  }
  if (ending.how === "outlived")
    return "exited, but a process that it started kept its output open. Wait for that process, or send its output elsewhere.";
  const stray = printed.findIndex((line) => answerIn(query, line) === undefined);
  // The last line of a program that was stopped may be cut short.
  if (stray >= 0 && (ending.how === "exited" || stray === 0 || stray < printed.length - 1))
    return `printed other text than ${PRINTED[query]}: answer ${stray + 1} is ${quote(printed[stray])}. Print all else to standard error.`;
  const tally = `${counted(printed.length, "answer")} for ${counted(lines.length, "scene")}`;
  if (ending.how === "hung")
    return `hung: it timed out after ${counted(secondsFor(program, lines), "second")}, having printed ${tally}. It must exit when its input ends. If it is only slow, raise --timeout.`;
  if (ending.how === "flooded")
    return "printed too many lines, and was stopped. It must exit when its input ends.";
  if (printed.length === lines.length) return undefined;
  return `printed too ${printed.length < lines.length ? "few" : "many"} lines: ${tally}. It must print one line for each line that it reads.`;
}

async function answersOf(
  program: Program,
  query: Query,
  lines: readonly string[],
): Promise<[Answer[], errors: string]> {
  const result = await runOn(program, lines);
  const printed = result.output
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const fault = await faultOf(program, query, lines, result, printed);
  if (!fault) return [printed.map((line) => answerIn(query, line)!), result.errors];
  const errors = result.errors.trim() && `\nIts standard error:\n${result.errors.trimEnd()}`;
  throw new Trouble(`the program ${JSON.stringify(program.command)} ${fault}${errors}`);
}

/** The program's answer to each line. Throws a `Trouble` that says what it did instead. */
export const ask = async (program: Program, query: Query, lines: readonly string[]): Promise<Answer[]> =>
  (await answersOf(program, query, lines))[0];

/** Its answer to one line, with all that it writes to standard error. */
export async function askAlone(
  program: Program,
  query: Query,
  line: string,
): Promise<{ answer: Answer; errors: string }> {
  const [[answer], errors] = await answersOf({ ...program, isTraced: true }, query, [line]);
  return { answer: answer!, errors };
}
