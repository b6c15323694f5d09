import { messageOf } from "../../drawing/problems.ts";
import { Fault } from "../sandbox/faults.ts";
import type { SearchPlan } from "../search/batches.ts";
import type { Case } from "../search/scene.ts";
import { searchAsking, type SearchResult } from "../search/search.ts";
import { EndlessLoop, Runner, type Setting, type Trial } from "./Runner.ts";

type Finding =
  { readonly result: "pass"; readonly tried: number } | { readonly result: "fail"; readonly failing: Trial };

export type Grade = (
  (Finding & { readonly onScreen: Trial }) | { readonly result: "fault"; readonly fault: Fault }
) & {
  /** What the code logged at its top level. */
  readonly log: readonly string[];
};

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
  let onScreen: Trial | undefined;
  try {
    const { compile } = await import("../sandbox/compile.ts");
    const runner = new Runner(await compile(code), life.signal);
    await runner.load((lines) => (log = lines));
    onScreen = await runner.tryOne(setting);
    return { ...(await findFailure(runner, plan)), onScreen, log };
  } catch (error) {
    if (error instanceof EndlessLoop)
      return { result: "fail", failing: error.trial, onScreen: onScreen ?? error.trial, log };
    const fault = error instanceof Fault ? error : new Fault("unexpected", { error: messageOf(error) });
    return { result: "fault", fault, log };
  } finally {
    life.abort();
  }
}

async function findFailure(runner: Runner, plan: SearchPlan): Promise<Finding> {
  const searchFor = (isFailure: (answer: boolean | Fault, scene: Case) => boolean): Promise<SearchResult> =>
    searchAsking(plan, async (scenes) => {
      const answers = await runner.answers(scenes);
      return scenes.map((scene, i) => scene.expected !== isFailure(answers[i]!, scene));
    });

  let hasFaults = false;
  const { counterexample, tried } = await searchFor((answer, scene) => {
    hasFaults ||= answer instanceof Fault;
    return answer !== scene.expected;
  });
  if (!counterexample) return { result: "pass", tried };
  // A crash is the first thing to mend, so it gets a search, and a small scene, of its own.
  const crash = hasFaults ? await searchFor((answer) => answer instanceof Fault) : undefined;
  const failing = await runner.tryOne(crash?.counterexample ?? counterexample);
  if (failing.yours === failing.right) throw new Fault("fickle");
  return { result: "fail", failing };
}
