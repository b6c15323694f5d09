import type { Pair } from "../search/scene.ts";
import { asText, Fault, readFault, type Cause } from "./faults.ts";
import { FRAME, WORKER } from "./sources.ts";

const START_LIMIT_MS = 10_000;
const REPLY_LIMIT_MS = 1000;
const GRACE_MS = 100;

export interface Answers {
  readonly answers: readonly (boolean | Fault)[];
  /** What the code wrote to the console, if that was asked for. */
  readonly log: readonly string[];
}

const readLog = (log: unknown): string[] => (Array.isArray(log) ? log.slice(0, 100).map(asText) : []);

/**
 * Runs learner code in a worker, inside a frame that has no origin and may load nothing.
 * It is sent shapes and never answers. It lasts until `signal` aborts, or the code takes too long.
 */
export class Sandbox {
  readonly #channel = new MessageChannel();
  readonly #life = new AbortController();
  readonly #signal = this.#life.signal;
  readonly #script: string;

  constructor(script: string, signal: AbortSignal) {
    this.#script = script;
    signal.throwIfAborted();
    signal.addEventListener("abort", () => this.#life.abort(signal.reason));
  }

  /** Runs the script's top level. Rejects with a `Fault` if that goes wrong. */
  async load(onLog?: (log: readonly string[]) => void): Promise<void> {
    this.#openFrame();
    await this.#nextReply(START_LIMIT_MS, "noSandbox");
    const { fault, log } = await this.#send({ code: this.#script, keepLog: true });
    onLog?.(readLog(log));
    if (fault) throw readFault(fault, this.#script);
  }

  async ask(pairs: readonly Pair[], keepLog = false): Promise<Answers> {
    const { answers, log } = await this.#send({ pairs, keepLog });
    if (!Array.isArray(answers) || answers.length !== pairs.length) throw readFault(null, this.#script);
    return {
      answers: Array.from(answers, (answer) =>
        typeof answer === "boolean" ? answer : readFault(answer, this.#script),
      ),
      log: readLog(log),
    };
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
      this.#channel.port1.onmessage = ({ data }) => resolve(Object(data) as Record<string, unknown>);
      this.#signal.addEventListener("abort", () => reject(this.#signal.reason), { signal: waiting.signal });
    }).finally(() => {
      clearTimeout(timer);
      waiting.abort();
    });
  }
}
