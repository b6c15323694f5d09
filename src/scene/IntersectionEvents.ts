export interface IntersectionHandlers {
  readonly onIntersectionEnter?: (id: string) => void;
  readonly onIntersectionExit?: (id: string) => void;
}

/**
 * One shape's enter and exit events. It remembers whom it has told of, so the two alternate even where
 * React takes the shape out of the scene for a while, as Suspense and Activity do.
 */
export class IntersectionEvents {
  handlers: IntersectionHandlers = {};
  readonly #entered = new Set<string>();

  // A microtask for each event, so that a handler that throws does not silence the rest.

  exitAllBut(partners: ReadonlySet<string>): void {
    for (const id of this.#entered) {
      if (partners.has(id)) continue;
      this.#entered.delete(id);
      queueMicrotask(() => this.handlers.onIntersectionExit?.(id));
    }
  }

  enter(partners: ReadonlySet<string>): void {
    for (const id of partners) {
      if (this.#entered.has(id)) continue;
      this.#entered.add(id);
      queueMicrotask(() => this.handlers.onIntersectionEnter?.(id));
    }
  }
}
