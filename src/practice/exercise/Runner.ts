import type { Query } from "../../explain/queries.ts";
import { resized, type Answer } from "../answers/answers.ts";
import { drawingOf, type Drawing } from "../answers/drawing.ts";
import { flawIn, type Flaw } from "../answers/judge.ts";
import { Fault } from "../sandbox/faults.ts";
import { Sandbox } from "../sandbox/Sandbox.ts";
import { costOfNumbers } from "../search/cost.ts";
import type { Case, Setting } from "../search/scene.ts";

/** What the learner's code made of one scene. */
export interface Trial {
  readonly setting: Setting;
  readonly yours: Answer | Fault;
  /** `null` if it is right. */
  readonly flaw: Flaw | null;
  readonly log: readonly string[];
  readonly drawing: Drawing;
}

const isTimeout = (error: unknown): error is Fault => error instanceof Fault && error.cause === "endless";

/** The code never came back from one scene. */
export class EndlessLoop extends Error {
  readonly trial: Trial;

  constructor(trial: Trial) {
    super("The code was stopped on one scene.");
    this.trial = trial;
  }
}

/** A batch may run out of time on a busy machine. Code that does so more often than this is slow. */
const MOST_STALLS = 3;

/** Puts scenes to learner code. When a batch runs out of time, it finds the scene that is to blame, if one is. */
export class Runner {
  readonly #query: Query;
  readonly #newSandbox: () => Sandbox;
  #sandbox: Sandbox;
  #stalls = 0;

  constructor(script: string, query: Query, signal: AbortSignal) {
    this.#query = query;
    this.#newSandbox = () => new Sandbox(script, query, signal);
    this.#sandbox = this.#newSandbox();
  }

  load(onLog: (log: readonly string[]) => void): Promise<void> {
    return this.#sandbox.load(onLog);
  }

  async tryOne(setting: Setting): Promise<Trial> {
    try {
      return this.#trialOf(setting, (await this.#sandbox.ask([setting], true))[0]!);
    } catch (error) {
      throw isTimeout(error) ? new EndlessLoop(this.#trialOf(setting, error)) : error;
    }
  }

  #trialOf(setting: Setting, yours: Answer | Fault): Trial {
    const { log, drawn } = this.#sandbox.output;
    const factor = 10 ** -setting.exponent;
    const flaw = flawIn(this.#query, setting, yours instanceof Fault ? undefined : resized(yours, factor));
    return { setting, yours, flaw, log, drawing: drawingOf(drawn, factor) };
  }

  async answers(batch: readonly Case[]): Promise<readonly (Answer | Fault)[]> {
    try {
      return await this.#sandbox.ask(batch);
    } catch (error) {
      if (!isTimeout(error)) throw error;
    }
    if (++this.#stalls > MOST_STALLS) throw new Fault("slow", { total: batch.length });
    this.#sandbox = this.#newSandbox();
    await this.#sandbox.load();
    // A loop costs a second each time, so its scene is not shrunk: it is the simplest of its batch.
    const given = new Map<Case, Answer | Fault>();
    for (const scene of batch.toSorted((p, q) => costOfNumbers(p) - costOfNumbers(q)))
      given.set(scene, (await this.tryOne(scene)).yours);
    return batch.map((scene) => given.get(scene)!);
  }
}
