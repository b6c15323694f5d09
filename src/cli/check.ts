import { contact } from "../geometry/index.ts";
import { fieldLines } from "../practice/conventions.ts";
import { linkTo } from "../practice/playground/format/link.ts";
import { fieldsOf } from "../practice/search/edit.ts";
import { SEED } from "../practice/search/findCounterexample.ts";
import { inputsOf, type Pair, type Case } from "../practice/search/scene.ts";
import { searchAsking } from "../practice/search/search.ts";
import { ask } from "./ask.ts";
import type { Request } from "./commandLine.ts";
import { lineOf } from "./line.ts";

const NAMES = ["a", "b"] as const;

function linkFor(pair: Pair, playground: string): Promise<string> {
  const shapes = pair.map((shape, i) => ({
    id: NAMES[i]!,
    label: NAMES[i],
    kind: shape.kind,
    fields: Object.fromEntries(fieldsOf(shape)),
  }));
  return linkTo({ description: "A counterexample from tangency check", shapes, explain: NAMES }, playground);
}

async function describeFailure(scene: Case, { program, playground }: Request): Promise<string> {
  const pair = inputsOf(scene);
  const line = lineOf(pair);
  const touches = contact(...scene.pair).relation === "touching";
  const [alone] = await ask(program, [line]);
  return [
    `Found a counterexample, with a the ${pair[0].kind} and b the ${pair[1].kind}:`,
    ...pair.flatMap((shape, i) => fieldLines(NAMES[i]!, shape)).map((text) => `  ${text}`),
    "",
    `Your answer:  ${scene.expected ? "0 (they do not meet)" : "1 (they meet)"}`,
    `Right answer: ${!scene.expected ? "0 (they do not meet)" : touches ? "1 (they touch, which counts)" : "1 (they meet)"}`,
    ...(alone === scene.expected
      ? ["Given this line alone your program is right, so its answer depends on earlier lines, or on chance."]
      : []),
    "",
    "Input line:",
    line,
    "",
    "See why, in the playground:",
    await linkFor(pair, playground),
  ].join("\n");
}

export async function check(request: Request): Promise<{ report: string; passed: boolean }> {
  const { kinds, strict, program } = request;
  const { counterexample, tried } = await searchAsking({ kinds, strict, seed: SEED }, (scenes) =>
    ask(program, scenes.map(inputsOf).map(lineOf)),
  );
  if (counterexample) return { report: await describeFailure(counterexample, request), passed: false };
  const scenes = `${tried.toLocaleString("en")} ${strict ? "strict and standard" : "standard"} scenes`;
  return { report: `Passed: right on all ${scenes} of ${kinds.join(" and ")}.`, passed: true };
}
