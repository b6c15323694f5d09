const SLOTS = 5;

const PASSIVE_COLOR = "var(--tg-shape-6)";

/** Hands out the least used theme colour, and the same one to all who give the same key. */
export class Palette {
  readonly #uses = Array.from({ length: SLOTS }, () => 0);
  readonly #leases = new Map<string, { slot: number; holders: number }>();

  /** Returns the function that gives the colour back. */
  take(key: string): () => void {
    const lease = this.#leases.get(key) ?? { slot: this.#uses.indexOf(Math.min(...this.#uses)), holders: 0 };
    if (lease.holders++ === 0) this.#uses[lease.slot]!++;
    this.#leases.set(key, lease);
    return () => {
      if (--lease.holders > 0) return;
      this.#uses[lease.slot]!--;
      this.#leases.delete(key);
    };
  }

  colorOf(key: string): string {
    const lease = this.#leases.get(key);
    return lease ? `var(--tg-shape-${lease.slot + 1})` : PASSIVE_COLOR;
  }
}
