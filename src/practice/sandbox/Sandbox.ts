import type { Pair } from "../search/scene.ts";
import { asText, Fault, readFault } from "./faults.ts";
import { FRAME, WORKER } from "./sources.ts";

const START_LIMIT_MS = 10_000;
const REPLY_LIMIT_MS = 1000;
const GRACE_MS = 100;

const NO_START =
  "The sandbox for your code did not start. This page's Content-Security-Policy may forbid it.";
const NO_REPLY = "Your code was stopped after running for a second. Is there an endless loop?";

export interface Answers {
  readonly answers: readonly (boolean | Fault)[];
  /** What the code wrote to the console, if that was asked for. */
  readonly log: readonly string[];
}

/**
 * Runs learner code in a worker, inside a frame that has no origin and may load nothing.
 * It is sent shapes and never answers. It lasts until `signal` aborts.
 */
export class Sandbox {
  readonly #channel = new MessageChannel();
  readonly #signal: AbortSignal;
  readonly #code: string;

  private constructor(code: string, signal: AbortSignal) {
    this.#code = code;
    this.#signal = signal;
  }

  /** Rejects with a `Fault` if the code does not load. */
  static async start(code: string, signal: AbortSignal): Promise<Sandbox> {
    const sandbox = new Sandbox(code, signal);
    sandbox.#openFrame();
    await sandbox.#nextReply(START_LIMIT_MS, NO_START);
    const { fault } = await sandbox.#send({ code });
    if (fault) throw readFault(fault, code);
    return sandbox;
  }

  async ask(pairs: readonly Pair[], keepLog = false): Promise<Answers> {
    const { answers, log } = await this.#send({ pairs, keepLog });
    if (!Array.isArray(answers) || answers.length !== pairs.length) throw readFault(null, this.#code);
    return {
      answers: Array.from(answers, (answer) =>
        typeof answer === "boolean" ? answer : readFault(answer, this.#code),
      ),
      log: Array.isArray(log) ? log.slice(0, 100).map(asText) : [],
    };
  }

  #openFrame(): void {
    this.#signal.throwIfAborted();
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
    return this.#nextReply(REPLY_LIMIT_MS, NO_REPLY);
  }

  #nextReply(limit: number, complaint: string): Promise<Record<string, unknown>> {
    this.#signal.throwIfAborted();
    const waiting = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    return new Promise<Record<string, unknown>>((resolve, reject) => {
      // The second timer lets in a reply that was only waiting behind a busy page.
      timer = setTimeout(() => (timer = setTimeout(() => reject(new Fault(complaint)), GRACE_MS)), limit);
      this.#channel.port1.onmessage = ({ data }) => resolve(Object(data) as Record<string, unknown>);
      this.#signal.addEventListener("abort", () => reject(this.#signal.reason), { signal: waiting.signal });
    }).finally(() => {
      clearTimeout(timer);
      waiting.abort();
    });
  }
}
