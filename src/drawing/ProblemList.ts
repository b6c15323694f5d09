import { element } from "./dom.ts";

const MOST_SHOWN = 5;

/** The messages over one canvas: the first few, and a count of the rest. */
export class ProblemList {
  readonly #root: HTMLElement | null;
  #box: HTMLElement | undefined;
  readonly #problems = new Map<object, string>();
  #queued = false;

  /** With no page, they are only kept. */
  constructor(root: HTMLElement | null) {
    this.#root = root;
  }

  get messages(): string[] {
    return [...new Set(this.#problems.values())];
  }

  /** Each source has at most one message; `null` takes it back. */
  report(source: object, message: string | null): void {
    if (
      message === null
        ? this.#problems.size === 0 || !this.#problems.has(source)
        : this.#problems.get(source) === message
    )
      return;
    if (message === null) this.#problems.delete(source);
    else this.#problems.set(source, message);
    if (!this.#queued && this.#root) queueMicrotask(() => this.#show());
    this.#queued = true;
  }

  #show(): void {
    this.#queued = false;
    this.#box ??= Object.assign(element("div", "tangency-problems"), { role: "alert", tabIndex: 0 });
    const lines = this.messages.slice(0, MOST_SHOWN);
    const more = this.#problems.size - lines.length;
    if (more > 0) lines.push(`…and ${more.toLocaleString("en")} more.`);
    this.#box.replaceChildren(
      ...lines.map((textContent) => Object.assign(element("div", ""), { textContent })),
    );
    if (lines.length > 0) this.#root!.append(this.#box);
    else this.#box.remove();
  }
}
