import { element } from "./dom.ts";

const MOST_SHOWN = 5;

/** The messages over one canvas: the first few, and a count of the rest. */
export class ProblemList {
  readonly #root: HTMLElement;
  readonly #box = element("div", "tangency-problems");
  readonly #problems = new Map<object, string>();
  #queued = false;

  constructor(root: HTMLElement) {
    this.#root = root;
    this.#box.setAttribute("role", "alert");
    this.#box.tabIndex = 0;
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
    if (!this.#queued) queueMicrotask(() => this.#show());
    this.#queued = true;
  }

  #show(): void {
    this.#queued = false;
    const lines = [...new Set(this.#problems.values())].slice(0, MOST_SHOWN);
    const more = this.#problems.size - lines.length;
    if (more > 0) lines.push(`…and ${more.toLocaleString("en")} more.`);
    this.#box.replaceChildren(
      ...lines.map((textContent) => Object.assign(element("div", ""), { textContent })),
    );
    if (lines.length > 0) this.#root.append(this.#box);
    else this.#box.remove();
  }
}
