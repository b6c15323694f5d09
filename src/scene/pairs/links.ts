import type { Shape } from "../../geometry/shapes.ts";
import type { Placed } from "./BroadPhase.ts";

/** The ids of two intersecting shapes; `a` is the one that was added first. */
export interface Pair {
  a: string;
  b: string;
}

export interface Entry extends Placed {
  readonly id: string;
  readonly order: number;
  /** What the last update saw, or `null` before the first. */
  shape: Shape | null;
  body: string | undefined;
  /** What the next update will see, or `null` once deleted. */
  nextShape: Shape | null;
  nextBody: string | undefined;
  queued: boolean;
  /** By partner; `null` while it has none, as most shapes do. */
  links: Map<Entry, Link> | null;
}

export interface Link {
  readonly first: Entry;
  readonly second: Entry;
  readonly pair: Pair;
  /** The last update that found the two intersecting. */
  confirmed: number;
}

export const inOrder = (links: Iterable<Link>): Pair[] =>
  [...links]
    .sort((p, q) => p.first.order - q.first.order || p.second.order - q.second.order)
    .map((link) => link.pair);

export function unlink(entry: Entry, partner: Entry): void {
  entry.links?.delete(partner);
  if (entry.links?.size === 0) entry.links = null;
}
