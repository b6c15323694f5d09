import { intersects } from "../../geometry/intersects.ts";
import { sameShape } from "../../geometry/sameShape.ts";
import type { Shape } from "../../geometry/shapes.ts";
import { BroadPhase } from "./BroadPhase.ts";
import { PairGraph } from "./PairGraph.ts";

/** The ids of two intersecting shapes; `a` is the one that was added first. */
export interface Pair {
  a: string;
  b: string;
}

export interface Changes {
  /** Only the pairs that hold a watched shape, in the order the shapes were added. */
  readonly entered: Pair[];
  readonly exited: Pair[];
}

interface Entry {
  readonly id: string;
  /** Its number in the broad phase and the graph, which a later shape may have again. */
  readonly item: number;
  readonly order: number;
  /** What the last update saw, or `null` before the first. */
  shape: Shape | null;
  body: string | undefined;
  /** What the next update will see: `null` once deleted, and `undefined` if nothing is new. */
  nextShape: Shape | null | undefined;
  nextBody: string | undefined;
  watched: boolean;
}

const byOrder = (p: Entry, q: Entry): number => p.order - q.order;

const inOrder = (pairs: [Entry, Entry][]): Pair[] =>
  pairs.sort((p, q) => byOrder(p[0], q[0]) || byOrder(p[1], q[1])).map(([p, q]) => ({ a: p.id, b: q.id }));

/** Keeps the set of intersecting pairs as shapes come, move and go. Changes take effect in `update`. */
export class PairTracker {
  /** `tests` counts every exact test so far. */
  readonly stats = { tests: 0 };

  readonly #entries = new Map<string, Entry>();
  readonly #byItem: (Entry | null)[] = [];
  readonly #freeItems: number[] = [];
  readonly #watched = new Set<string>();
  readonly #broadPhase = new BroadPhase();
  readonly #graph = new PairGraph();
  #queue: Entry[] = [];
  #pairs: Pair[] | null = null;
  #added = 0;

  /** Adds or replaces a shape. Shapes of one `body` are never paired. */
  set(id: string, shape: Shape, body?: string): void {
    const entry = this.#entries.get(id) ?? this.#add(id);
    entry.nextBody = body;
    this.#enqueue(entry, shape);
  }

  delete(id: string): void {
    const entry = this.#entries.get(id);
    if (entry) this.#enqueue(entry, null);
  }

  /** Whether `update` lists the pairs of `id` that enter and exit. It holds while the shape comes and goes. */
  watch(id: string, on = true): void {
    if (on) this.#watched.add(id);
    else this.#watched.delete(id);
    const entry = this.#entries.get(id);
    if (entry) entry.watched = on;
  }

  /** Tests the pairs that hold a changed shape, and reports what is different. */
  update(): Changes {
    const queue = this.#queue;
    this.#queue = [];
    let changed = false;
    for (const entry of queue) changed = this.#apply(entry) || changed;
    if (changed) this.#broadPhase.takeCandidates(this.#test);
    const changes = this.#takeChanges();
    for (const entry of queue) if (!entry.shape) this.#forget(entry);
    return changes;
  }

  /** How many pairs intersect. */
  count(): number {
    return this.#graph.count;
  }

  intersecting(id: string): boolean {
    const entry = this.#entries.get(id);
    return entry !== undefined && this.#graph.partners(entry.item).length > 0;
  }

  /** The shapes that intersect `id`, in the order they were added. */
  partners(id: string): string[] {
    const entry = this.#entries.get(id);
    return entry ? this.#partnersOf(entry, -1).map((partner) => partner.id) : [];
  }

  /** Every intersecting pair, in the order the shapes were added. It is the same array until a pair enters or exits. */
  pairs(): Pair[] {
    if (this.#pairs) return this.#pairs;
    const pairs: Pair[] = [];
    for (const entry of this.#entries.values()) {
      for (const partner of this.#partnersOf(entry, entry.order)) pairs.push({ a: entry.id, b: partner.id });
    }
    return (this.#pairs = pairs);
  }

  #partnersOf({ item }: Entry, addedAfter: number): Entry[] {
    const partners = this.#graph.partners(item).map((other) => this.#byItem[other]!);
    return partners.filter(({ order }) => order > addedAfter).sort(byOrder);
  }

  #add(id: string): Entry {
    const entry: Entry = {
      id,
      item: this.#freeItems.pop() ?? this.#byItem.length,
      order: this.#added++,
      shape: null,
      body: undefined,
      nextShape: undefined,
      nextBody: undefined,
      watched: this.#watched.has(id),
    };
    this.#entries.set(id, entry);
    return (this.#byItem[entry.item] = entry);
  }

  #forget({ id, item }: Entry): void {
    this.#entries.delete(id);
    this.#byItem[item] = null;
    this.#freeItems.push(item);
  }

  #enqueue(entry: Entry, shape: Shape | null): void {
    if (entry.nextShape === undefined) this.#queue.push(entry);
    entry.nextShape = shape;
  }

  /** Returns whether the entry has really changed. */
  #apply(entry: Entry): boolean {
    const { shape, nextShape = null } = entry;
    entry.shape = nextShape;
    entry.nextShape = undefined;
    if (shape && nextShape && entry.body === entry.nextBody && sameShape(shape, nextShape)) return false;
    entry.body = entry.nextBody;
    this.#graph.reopen(entry.item);
    if (nextShape) this.#broadPhase.place(entry.item, nextShape);
    else this.#broadPhase.remove(entry.item);
    return true;
  }

  readonly #test = (a: number, b: number): void => {
    const p = this.#byItem[a]!;
    const q = this.#byItem[b]!;
    if (p.body !== undefined && p.body === q.body) return;
    this.stats.tests++;
    if (p.order < q.order ? intersects(p.shape!, q.shape!) : intersects(q.shape!, p.shape!))
      this.#graph.add(a, b);
  };

  #takeChanges(): Changes {
    const entered: [Entry, Entry][] = [];
    const exited: [Entry, Entry][] = [];
    this.#graph.close((a, b, hasEntered) => {
      this.#pairs = null;
      const p = this.#byItem[a]!;
      const q = this.#byItem[b]!;
      if (p.watched || q.watched) (hasEntered ? entered : exited).push(p.order < q.order ? [p, q] : [q, p]);
    });
    return { entered: inOrder(entered), exited: inOrder(exited) };
  }
}
