const NOBODY: readonly number[] = [];

/** Is told once of each pair that an update has changed. */
type PairListener = (a: number, b: number, entered: boolean) => void;

/**
 * Who intersects whom, among items that are small whole numbers. A pair is only a number in each of two lists,
 * since a pile of shapes has millions. An update is `reopen` for each changed item, `add` for each pair that
 * holds one, and then `close`.
 */
export class PairGraph {
  count = 0;
  readonly #partners: (readonly number[])[] = [];
  /** What a reopened item had before; `null` for the others. */
  readonly #before: (readonly number[] | null)[] = [];
  #reopened: number[] = [];
  /** An item belongs to the list that was last marked if its stamp is the present one. */
  readonly #stamps: number[] = [];
  #stamp = 0;

  /** In no particular order. */
  partners(item: number): readonly number[] {
    return this.#partners[item] ?? NOBODY;
  }

  reopen(item: number): void {
    while (this.#partners.length <= item) {
      this.#partners.push(NOBODY);
      this.#before.push(null);
      this.#stamps.push(0);
    }
    this.#before[item] = this.#partners[item]!;
    this.#partners[item] = NOBODY;
    this.#reopened.push(item);
  }

  add(a: number, b: number): void {
    if (this.#before[a]) this.#append(a, b);
    if (this.#before[b]) this.#append(b, a);
  }

  close(listener: PairListener): void {
    // The items that stood still hear of their gains at once, and of their losses together: one pass over a list.
    const losses = new Map<number, number[]>();
    const report = (item: number, other: number, entered: boolean): void => {
      if (!this.#before[other]) {
        if (entered) this.#append(other, item);
        else if (!losses.get(other)?.push(item)) losses.set(other, [item]);
      } else if (other < item) return;
      this.count += entered ? 1 : -1;
      listener(item, other, entered);
    };

    for (const item of this.#reopened) {
      const before = this.#before[item]!;
      const now = this.#partners[item]!;
      if (before === now) continue;
      const had = this.#mark(before);
      for (const other of now) if (this.#stamps[other] !== had) report(item, other, true);
      const has = this.#mark(now);
      for (const other of before) if (this.#stamps[other] !== has) report(item, other, false);
    }
    for (const [item, lost] of losses) {
      const gone = this.#mark(lost);
      const kept = this.#partners[item]!.filter((other) => this.#stamps[other] !== gone);
      this.#partners[item] = kept.length > 0 ? kept : NOBODY;
    }
    for (const item of this.#reopened) this.#before[item] = null;
    this.#reopened = [];
  }

  #append(item: number, other: number): void {
    const list = this.#partners[item]!;
    if (list === NOBODY) this.#partners[item] = [other];
    else (list as number[]).push(other);
  }

  #mark(items: readonly number[]): number {
    const stamp = ++this.#stamp;
    for (const item of items) this.#stamps[item] = stamp;
    return stamp;
  }
}
