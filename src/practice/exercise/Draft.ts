import { watchStorage } from "../../storage/localStorage.ts";
import { readWork, writeWork, type Work } from "../../storage/work.ts";
import { withCurrentHelpers } from "../sandbox/helpers.ts";

export interface DraftState {
  readonly code: string;
  /** What the learner should know about it: the name of a message. */
  readonly notice?: "notSaved" | "clash" | "fromElsewhere";
}

/**
 * The learner's code, kept across reloads where the browser allows it. It follows what other tabs store, and
 * writes only over text that it has shown.
 */
export class Draft {
  readonly #work: Work;
  readonly #name: string;
  readonly #listeners = new Set<() => void>();
  readonly #initial: DraftState;
  #state: DraftState | undefined;
  /** What was in storage when this draft last agreed with it. */
  #known: string | null = null;

  constructor(work: Work, name: string, starter: string) {
    this.#work = work;
    this.#name = name;
    this.#initial = { code: starter };
  }

  /** A server has no storage, so hydration starts from the starter code. */
  readonly initial = (): DraftState => this.#initial;

  readonly get = (): DraftState =>
    (this.#state ??= { code: (this.#known = this.#read()) ?? this.#initial.code });

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    const unwatch = watchStorage(() => this.#follow());
    return () => {
      this.#listeners.delete(listener);
      unwatch();
    };
  };

  readonly edit = (code: string): void => {
    // A tab that slept may not have heard of a change.
    if (this.#follow()) return;
    if (this.get().notice === "clash") return this.#set({ code, notice: "clash" });
    const before = this.#known;
    this.#known = code === this.#initial.code ? null : code;
    if (writeWork("draft", this.#work, this.#name, this.#known)) return this.#set({ code });
    this.#known = before;
    this.#set({ code, notice: "notSaved" });
  };

  /** Takes up another tab's version, if there is one and nothing here would be lost. Returns whether it did. */
  #follow(): boolean {
    const { code, notice } = this.get();
    const stored = this.#read();
    if (stored === this.#known) return false;
    this.#known = stored;
    // Nothing stored stands for the starter code, as after Start over.
    const theirs = stored ?? this.#initial.code;
    if (theirs === code) return false;
    const isUnsaved = notice === "notSaved" || notice === "clash";
    this.#set(isUnsaved ? { code, notice: "clash" } : { code: theirs, notice: "fromElsewhere" });
    return !isUnsaved;
  }

  #read(): string | null {
    const stored = readWork("draft", this.#work, this.#name);
    return stored && withCurrentHelpers(stored);
  }

  #set(state: DraftState): void {
    this.#state = state;
    for (const listener of this.#listeners) listener();
  }
}
