/** Hands out the same items again on each pass, and destroys those that a pass no longer asks for. */
export class Pool<T> {
  readonly #items: T[] = [];
  readonly #create: () => T;
  readonly #destroy: (item: T) => void;
  #used = 0;

  constructor(create: () => T, destroy: (item: T) => void) {
    this.#create = create;
    this.#destroy = destroy;
  }

  next(): T {
    return (this.#items[this.#used++] ??= this.#create());
  }

  endPass(): void {
    for (const item of this.#items.splice(this.#used)) this.#destroy(item);
    this.#used = 0;
  }
}
