import { messageOf } from "../../drawing/problems.ts";
import { intersects } from "../../geometry/index.ts";
import { Fault } from "../sandbox/faults.ts";
import { Sandbox } from "../sandbox/Sandbox.ts";
import type { SearchPlan } from "../search/batches.ts";
import { costOfNumbers } from "../search/cost.ts";
import { inputsOf, type Case } from "../search/scene.ts";
import { searchAsking, type SearchResult } from "../search/search.ts";

export type Setting = Pick<Case, "pair" | "exponent">;

/** What the learner's code made of one scene. */
export interface Trial {
  readonly setting: Setting;
  readonly yours: boolean | Fault;
  readonly right: boolean;
  readonly log: readonly string[];
}

type Verdict =
  | { readonly result: "pass"; readonly tried: number; readonly onScreen: Trial }
  | { readonly result: "fail"; readonly failing: Trial; readonly onScreen: Trial }
  | { readonly result: "fault"; readonly fault: Fault };

/** With what the code logged at its top level. */
export type Grade = Verdict & { readonly log: readonly string[] };

export const rightAnswer = (setting: Setting): boolean => intersects(...inputsOf(setting));

const isEndless = (answer: unknown): answer is Fault => answer instanceof Fault && answer.cause === "endless";

/** Ends a search whose batch ran out of time. */
class Stuck extends Error {
  readonly batch: readonly Case[];

  constructor(batch: readonly Case[]) {
    super("A batch ran out of time.");
    this.batch = batch;
  }
}

/** Runs the search against the sandbox, and also asks about the scene that is on screen. */
export async function grade(
  code: string,
  plan: SearchPlan,
  setting: Setting,
  stop: AbortSignal,
): Promise<Grade> {
  const life = new AbortController();
  stop.addEventListener("abort", () => life.abort(stop.reason), { signal: life.signal });
  let log: readonly string[] = [];
  try {
    const script = await (await import("../sandbox/compile.ts")).compile(code);
    const sandbox = new Sandbox(script, life.signal);
    await sandbox.load((lines) => (log = lines));
    const onScreen = await tryOne(sandbox, setting);
    if (isEndless(onScreen.yours)) return { result: "fail", failing: onScreen, onScreen, log };
    const found = await findFailure(sandbox, plan).catch((error: unknown) => {
      if (!(error instanceof Stuck)) throw error;
      return findEndless(new Sandbox(script, life.signal), error.batch);
    });
    return typeof found === "number"
      ? { result: "pass", tried: found, onScreen, log }
      : { result: "fail", failing: found, onScreen, log };
  } catch (error) {
    const fault = error instanceof Fault ? error : new Fault("unexpected", { error: messageOf(error) });
    return { result: "fault", fault, log };
  } finally {
    life.abort();
  }
}

async function tryOne(sandbox: Sandbox, setting: Setting): Promise<Trial> {
  const { answers, log } = await sandbox.ask([inputsOf(setting)], true).catch((error: unknown) => {
    if (!isEndless(error)) throw error;
    return { answers: [error], log: [] };
  });
  return { setting, yours: answers[0]!, right: rightAnswer(setting), log };
}

/** A loop costs a second each time, so its scene is not shrunk: it is the simplest of its batch. */
async function findEndless(sandbox: Sandbox, batch: readonly Case[]): Promise<Trial> {
  await sandbox.load();
  for (const scene of batch.toSorted((p, q) => costOfNumbers(p.pair) - costOfNumbers(q.pair))) {
    const trial = await tryOne(sandbox, scene);
    if (isEndless(trial.yours)) return trial;
  }
  throw new Fault("slow", { total: batch.length });
}

/** A failing scene, or else how many were tried. */
async function findFailure(sandbox: Sandbox, plan: SearchPlan): Promise<Trial | number> {
  let hasFaults = false;
  const { counterexample, tried } = await searchFor(sandbox, plan, (answer, scene) => {
    hasFaults ||= answer instanceof Fault;
    return answer !== scene.expected;
  });
  if (!counterexample) return tried;
  // A crash is the first thing to mend, so it gets a search, and a small scene, of its own.
  const crash = hasFaults ? await searchFor(sandbox, plan, (answer) => answer instanceof Fault) : undefined;
  const failing = await tryOne(sandbox, crash?.counterexample ?? counterexample);
  if (failing.yours === failing.right) throw new Fault("fickle");
  return failing;
}

const searchFor = (
  sandbox: Sandbox,
  plan: SearchPlan,
  isFailure: (answer: boolean | Fault, scene: Case) => boolean,
): Promise<SearchResult> =>
  searchAsking(plan, async (scenes) => {
    const { answers } = await sandbox.ask(scenes.map(inputsOf)).catch((error: unknown) => {
      throw isEndless(error) ? new Stuck(scenes) : error;
    });
    return scenes.map((scene, i) => scene.expected !== isFailure(answers[i]!, scene));
  });
