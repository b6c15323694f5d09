import type { Query } from "../../explain/queries.ts";
import { readAnswer, type Answer } from "../answers/answers.ts";
import { MOST_DRAWN, type DrawCall } from "../answers/drawing.ts";
import { argumentsOf, type Setting } from "../search/scene.ts";
import { asText, Fault, readFault, type Cause } from "./faults.ts";
import { FRAME, WORKER } from "./sources.ts";

const START_LIMIT_MS = 10_000;
const REPLY_LIMIT_MS = 1000;
const GRACE_MS = 100;

/** What the code wrote to the console and drew, if that was asked for. */
export interface Output {
  readonly log: readonly string[];
  readonly drawn: readonly DrawCall[];
}

const readLog = (log: unknown): string[] => (Array.isArray(log) ? log.slice(0, 100).map(asText) : []);

function readOutput({ log, drawn }: Record<string, unknown>): Output {
  const calls = (Array.isArray(drawn) ? drawn : []).slice(0, MOST_DRAWN + 1).filter(Array.isArray);
  const numbersIn = (list: unknown): number[] =>
    Array.isArray(list) ? list.slice(0, 999).map((x) => (typeof x === "number" ? x : NaN)) : [];
  return {
    log: readLog(log),
    drawn: calls.map(([what, numbers, text]) => [asText(what), numbersIn(numbers), asText(text)]),
  };
}

/**
 * Runs learner code in a worker, inside a frame that has no origin and may load nothing.
 * It is sent shapes and never answers. It lasts until `signal` aborts, or the code takes too long.
 */
export class Sandbox {
  readonly #channel = new MessageChannel();
  readonly #life = new AbortController();
  readonly #signal = this.#life.signal;
  readonly #script: string;
  readonly #query: Query;
  /** That of the last scene that it was asked for, even if the code never answered. */
  output: Output = { log: [], drawn: [] };

  constructor(script: string, query: Query, signal: AbortSignal) {
    this.#script = script;
    this.#query = query;
    signal.throwIfAborted();
    signal.addEventListener("abort", () => this.#life.abort(signal.reason));
  }

  /** Runs the script's top level. Rejects with a `Fault` if that goes wrong. */
  async load(onLog?: (log: readonly string[]) => void): Promise<void> {
    this.#openFrame();
    await this.#nextReply(START_LIMIT_MS, "noSandbox");
    const { fault, log } = await this.#send({ code: this.#script, name: this.#query, keepLog: true });
    onLog?.(readLog(log));
    if (fault) throw this.#faultIn(fault);
  }

  async ask(settings: readonly Setting[], keepLog = false): Promise<(Answer | Fault)[]> {
    this.output = readOutput({});
    const reply = await this.#send({ scenes: settings.map(argumentsOf), keepLog });
    const { answers } = reply;
    if (!Array.isArray(answers) || answers.length !== settings.length) throw this.#faultIn(null);
    this.output = readOutput(reply);
    return Array.from(answers, (report) => {
      const answer = readAnswer(this.#query, (Object(report) as { value?: unknown }).value);
      return answer === undefined ? this.#faultIn(report) : answer;
    });
  }

  #faultIn(report: unknown): Fault {
    return readFault(report, this.#script, this.#query);
  }

  #openFrame(): void {
    const frame = document.createElement("iframe");
    frame.setAttribute("sandbox", "allow-scripts");
    frame.title = "Sandbox for your code";
    frame.style.display = "none";
    frame.srcdoc = FRAME;
    const handOver = (): void => frame.contentWindow?.postMessage(WORKER, "*", [this.#channel.port2]);
    frame.addEventListener("load", handOver, { once: true });
    document.body.append(frame);
    this.#signal.addEventListener("abort", () => {
      // A worker ends with the frame that started it, even in the middle of a loop.
      frame.remove();
      this.#channel.port1.close();
    });
  }

  #send(request: object): Promise<Record<string, unknown>> {
    this.#channel.port1.postMessage(request);
    return this.#nextReply(REPLY_LIMIT_MS, "endless");
  }

  #nextReply(limit: number, cause: Cause): Promise<Record<string, unknown>> {
    this.#signal.throwIfAborted();
    const waiting = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    return new Promise<Record<string, unknown>>((resolve, reject) => {
      // The second timer lets in a reply that was only waiting behind a busy page.
      timer = setTimeout(
        () => (timer = setTimeout(() => this.#life.abort(new Fault(cause)), GRACE_MS)),
        limit,
      );
      this.#channel.port1.onmessage = ({ data }) => {
        const reply = Object(data) as Record<string, unknown>;
        if (reply.ahead) this.output = readOutput(Object(reply.ahead) as Record<string, unknown>);
        else resolve(reply);
      };
      this.#signal.addEventListener("abort", () => reject(this.#signal.reason), { signal: waiting.signal });
    }).finally(() => {
      clearTimeout(timer);
      waiting.abort();
    });
  }
}
