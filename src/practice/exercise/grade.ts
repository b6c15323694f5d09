import { messageOf } from "../../drawing/problems.ts";
import type { Mistake } from "../answers/mistakes.ts";
import { Fault } from "../sandbox/faults.ts";
import { batches, type SearchPlan } from "../search/batches.ts";
import type { Setting } from "../search/scene.ts";
import { searchAsking } from "../search/search.ts";
import { EndlessLoop, Runner, type Trial } from "./Runner.ts";

type Finding =
  | { readonly result: "pass"; readonly tried: number }
  | { readonly result: "fail"; readonly failing: Trial; readonly mistake?: Mistake };

export type Grade = (
  (Finding & { readonly onScreen: Trial }) | { readonly result: "fault"; readonly fault: Fault }
) & {
  /** What the code logged at its top level. */
  readonly log: readonly string[];
};

/** Runs the search against the sandbox, and also asks about the scene that is on screen. */
export async function grade(
  code: string,
  plan: Required<SearchPlan>,
  setting: Setting,
  stop: AbortSignal,
): Promise<Grade> {
  const life = new AbortController();
  stop.addEventListener("abort", () => life.abort(stop.reason), { signal: life.signal });
  let log: readonly string[] = [];
  let onScreen: Trial | undefined;
  try {
    const { compile } = await import("../sandbox/compile.ts");
    const runner = new Runner(await compile(code), plan.query, life.signal);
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

async function findFailure(runner: Runner, plan: Required<SearchPlan>): Promise<Finding> {
  const { counterexample, mistake, tried } = await searchAsking(plan.query, batches(plan), async (scenes) =>
    (await runner.answers(scenes)).map((answer) => (answer instanceof Fault ? undefined : answer)),
  );
  if (!counterexample) return { result: "pass", tried };
  const failing = await runner.tryOne(counterexample);
  if (!failing.flaw) throw new Fault("fickle");
  return { result: "fail", failing, mistake };
}
