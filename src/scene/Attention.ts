import { Cell, KeyedCell } from "../state/cell.ts";

/** Ties names in prose to shapes in a picture: the pointer or the focus on either lights up both. */
export class Attention {
  /** The ids that prose names. */
  readonly named = new KeyedCell<string>();
  readonly lit = new Cell<string | null>(null);

  light(id: string, on: boolean): void {
    if (on && [...this.named.get().values()].includes(id)) this.lit.set(id);
    else if (this.lit.get() === id) this.lit.set(null);
  }
}
