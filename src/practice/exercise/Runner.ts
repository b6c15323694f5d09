import { intersects } from "../../geometry/index.ts";
import { Fault } from "../sandbox/faults.ts";
import { Sandbox } from "../sandbox/Sandbox.ts";
import { costOfNumbers } from "../search/cost.ts";
import { inputsOf, type Case } from "../search/scene.ts";

export type Setting = Pick<Case, "pair" | "exponent">;

/** What the learner's code made of one scene. */
export interface Trial {
  readonly setting: Setting;
  readonly yours: boolean | Fault;
  readonly right: boolean;
  readonly log: readonly string[];
}

export const rightAnswer = (setting: Setting): boolean => intersects(...inputsOf(setting));

const isTimeout = (error: unknown): error is Fault => error instanceof Fault && error.cause === "endless";

/** The code never came back from one scene. */
export class EndlessLoop extends Error {
  readonly trial: Trial;

  constructor(setting: Setting, fault: Fault) {
    super("The code was stopped on one scene.");
    this.trial = { setting, yours: fault, right: rightAnswer(setting), log: [] };
  }
}

/** A batch may run out of time on a busy machine. Code that does so more often than this is slow. */
const MOST_STALLS = 3;

/** Puts scenes to learner code. When a batch runs out of time, it finds the scene that is to blame, if one is. */
export class Runner {
  readonly #newSandbox: () => Sandbox;
  #sandbox: Sandbox;
  #stalls = 0;

  constructor(script: string, signal: AbortSignal) {
    this.#newSandbox = () => new Sandbox(script, signal);
    this.#sandbox = this.#newSandbox();
  }

  load(onLog: (log: readonly string[]) => void): Promise<void> {
    return this.#sandbox.load(onLog);
  }

  async tryOne(setting: Setting): Promise<Trial> {
    try {
      const { answers, log } = await this.#sandbox.ask([inputsOf(setting)], true);
      return { setting, yours: answers[0]!, right: rightAnswer(setting), log };
    } catch (error) {
      throw isTimeout(error) ? new EndlessLoop(setting, error) : error;
    }
  }

  async answers(batch: readonly Case[]): Promise<readonly (boolean | Fault)[]> {
    try {
      return (await this.#sandbox.ask(batch.map(inputsOf))).answers;
    } catch (error) {
      if (!isTimeout(error)) throw error;
    }
    if (++this.#stalls > MOST_STALLS) throw new Fault("slow", { total: batch.length });
    this.#sandbox = this.#newSandbox();
    await this.#sandbox.load();
    // A loop costs a second each time, so its scene is not shrunk: it is the simplest of its batch.
    const given = new Map<Case, boolean | Fault>();
    for (const scene of batch.toSorted((p, q) => costOfNumbers(p.pair) - costOfNumbers(q.pair)))
      given.set(scene, (await this.tryOne(scene)).yours);
    return batch.map((scene) => given.get(scene)!);
  }
}
