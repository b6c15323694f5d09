import { resolve } from "node:path";
import { linkTo } from "../practice/playground/format/link.ts";
import { batches } from "../practice/search/batches.ts";
import { SEED } from "../practice/search/findCounterexample.ts";
import { argumentsOf, type Case } from "../practice/search/scene.ts";
import { searchAsking } from "../practice/search/search.ts";
import { ask } from "./ask.ts";
import type { Request } from "./commandLine.ts";
import { failureOf, type Failure } from "./failure.ts";
import { lineOf } from "./line.ts";
import { writeReport } from "./report.ts";

/** A project's program is started for this many batches at a time, once it has got the first right. */
const AT_ONCE = 12;

function* inFewerRuns(all: Iterable<Case[]>): Generator<Case[], void> {
  const held: Case[] = [];
  let count = 0;
  for (const batch of all) {
    // The levels stay apart.
    if (held[0] && batch[0] && (batch[0].strict !== held[0].strict || batch[0].exponent !== 0))
      yield held.splice(0);
    held.push(...batch);
    if (count++ % AT_ONCE === 0) yield held.splice(0);
  }
  yield held;
}

async function describe(failure: Failure, { playground, report, isStage }: Request): Promise<string> {
  const { given, inputs, yours, right, notes, line, errors, scene } = failure;
  if (report) writeReport(report, failure);
  return [
    `Found a counterexample, with a the ${given.pair[0].kind} and b the ${given.pair[1].kind}:`,
    ...inputs.map((text) => `  ${text}`),
    "",
    `Your answer:  ${yours}`,
    `Right answer: ${right}`,
    ...notes,
    ...(errors ? ["", "For this scene, your program printed:", errors] : []),
    ...(isStage ? [] : ["", "Input line:", line]),
    "",
    ...(report
      ? [`See why, in ${resolve(report)}`]
      : ["See why, in the playground:", await linkTo(scene, playground)]),
  ].join("\n");
}

export async function check(request: Request): Promise<{ text: string; passed: boolean }> {
  const { kinds, query, strict, program, isStage } = request;
  const all = batches({ kinds, query, strict, seed: SEED });
  const result = await searchAsking(query, isStage ? inFewerRuns(all) : all, (scenes) =>
    ask(
      program,
      query,
      scenes.map(argumentsOf).map(([a, b, move]) => lineOf([a, b], move)),
    ),
  );
  if (result.counterexample)
    return { text: await describe(await failureOf(query, program, result), request), passed: false };
  const scenes = `${result.tried.toLocaleString("en")} ${strict ? "strict and standard" : "standard"} scenes`;
  return { text: `Passed: right on all ${scenes} of ${kinds.join(" and ")}.`, passed: true };
}
