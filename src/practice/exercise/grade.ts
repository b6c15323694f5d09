import { intersects } from "../../geometry/index.ts";
import { Fault } from "../sandbox/faults.ts";
import { Sandbox } from "../sandbox/Sandbox.ts";
import type { SearchPlan } from "../search/batches.ts";
import { inputsOf, type Case } from "../search/scene.ts";
import { search, type SearchResult } from "../search/search.ts";

export type Setting = Pick<Case, "pair" | "exponent">;

/** What the learner's code made of one scene. */
export interface Trial {
  readonly setting: Setting;
  readonly yours: boolean | Fault;
  readonly right: boolean;
  readonly log: readonly string[];
}

export type Grade =
  | { readonly result: "pass"; readonly tried: number; readonly onScreen: Trial }
  | { readonly result: "fail"; readonly failing: Trial; readonly onScreen: Trial }
  | { readonly result: "fault"; readonly fault: Fault };

export const rightAnswer = (setting: Setting): boolean => intersects(...inputsOf(setting));

/** Runs the search against the sandbox, and also asks about the scene that is on screen. */
export async function grade(
  code: string,
  plan: SearchPlan,
  onScreen: Setting,
  stop: AbortSignal,
): Promise<Grade> {
  const life = new AbortController();
  stop.addEventListener("abort", () => life.abort(stop.reason), { signal: life.signal });
  try {
    const sandbox = await Sandbox.start(code, life.signal);
    const shown = await tryOne(sandbox, onScreen);
    const { failing, tried } = await findFailure(sandbox, plan);
    return failing
      ? { result: "fail", failing, onScreen: shown }
      : { result: "pass", tried, onScreen: shown };
  } catch (error) {
    if (error instanceof Fault) return { result: "fault", fault: error };
    throw error;
  } finally {
    life.abort();
  }
}

async function tryOne(sandbox: Sandbox, setting: Setting): Promise<Trial> {
  const { answers, log } = await sandbox.ask([inputsOf(setting)], true);
  return { setting, yours: answers[0]!, right: rightAnswer(setting), log };
}

async function findFailure(sandbox: Sandbox, plan: SearchPlan): Promise<{ failing?: Trial; tried: number }> {
  let hasFaults = false;
  const { counterexample, tried } = await drive(sandbox, plan, (answer, scene) => {
    hasFaults ||= answer instanceof Fault;
    return answer !== scene.expected;
  });
  if (!counterexample) return { tried };
  // A crash is the first thing to mend, so it gets a search, and a small scene, of its own.
  const crash = hasFaults ? await drive(sandbox, plan, (answer) => answer instanceof Fault) : undefined;
  const failing = await tryOne(sandbox, crash?.counterexample ?? counterexample);
  if (failing.yours === failing.right)
    throw new Fault(
      "Your code gave two different answers for one scene. It must depend on its arguments alone.",
    );
  return { failing, tried };
}

async function drive(
  sandbox: Sandbox,
  plan: SearchPlan,
  isFailure: (answer: boolean | Fault, scene: Case) => boolean,
): Promise<SearchResult> {
  const questions = search(plan);
  let step = questions.next();
  while (!step.done) {
    const scenes = step.value;
    const { answers } = await sandbox.ask(scenes.map(inputsOf));
    step = questions.next(scenes.map((scene, i) => scene.expected !== isFailure(answers[i]!, scene)));
  }
  return step.value;
}
