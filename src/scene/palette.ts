const COLORS = [1, 2, 3, 4, 5].map((slot) => `var(--tg-shape-${slot})`);

export const PASSIVE_COLOR = "var(--tg-shape-6)";

/** Hands out the least used theme colour, and the same one to all the shapes of a body. */
export class Palette {
  readonly #uses = COLORS.map(() => 0);
  readonly #bodies = new Map<string, { color: string; shapes: number }>();

  take(body: string | undefined): string {
    if (body === undefined) return this.#leastUsed();
    const shared = this.#bodies.get(body) ?? { color: this.#leastUsed(), shapes: 0 };
    this.#bodies.set(body, shared);
    shared.shapes++;
    return shared.color;
  }

  giveBack(color: string, body: string | undefined): void {
    if (body !== undefined) {
      if (--this.#bodies.get(body)!.shapes > 0) return;
      this.#bodies.delete(body);
    }
    this.#uses[COLORS.indexOf(color)]!--;
  }

  #leastUsed(): string {
    const slot = this.#uses.indexOf(Math.min(...this.#uses));
    this.#uses[slot]!++;
    return COLORS[slot]!;
  }
}
