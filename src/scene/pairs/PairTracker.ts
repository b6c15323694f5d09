import { intersects } from "../../geometry/index.ts";
import { sameShape } from "../../geometry/sameShape.ts";
import type { Shape } from "../../geometry/shapes.ts";
import { BroadPhase } from "./BroadPhase.ts";
import { inOrder, unlink, type Entry, type Link, type Pair } from "./links.ts";

export type { Pair };

/** Keeps the set of intersecting pairs as shapes come, move and go. Changes take effect in `update`. */
export class PairTracker {
  /** `tests` counts every exact test so far. */
  readonly stats = { tests: 0 };

  readonly #entries = new Map<string, Entry>();
  readonly #links = new Set<Link>();
  readonly #broadPhase = new BroadPhase<Entry>();
  #queue: Entry[] = [];
  #entered: Link[] = [];
  #pairs: Pair[] | null = null;
  #added = 0;
  #updates = 0;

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

  /** Tests the pairs that hold a changed shape, and reports which began and which ceased to intersect. */
  update(): { entered: Pair[]; exited: Pair[] } {
    const changed = this.#queue.filter((entry) => this.#apply(entry));
    this.#queue = [];
    if (changed.length === 0) return { entered: [], exited: [] };

    this.#updates++;
    this.#broadPhase.takeCandidates(this.#test);
    const entered = this.#entered;
    this.#entered = [];
    const exited = this.#dropUnconfirmed(changed);
    if (entered.length + exited.length > 0) this.#pairs = null;
    return { entered: inOrder(entered), exited: inOrder(exited) };
  }

  /** The shapes that intersect `id`, in the order they were added. */
  partners(id: string): string[] {
    const partners = [...(this.#entries.get(id)?.links?.keys() ?? [])];
    return partners.sort((p, q) => p.order - q.order).map((entry) => entry.id);
  }

  /** Every intersecting pair, in the order the shapes were added. It is the same array until a pair enters or exits. */
  pairs(): Pair[] {
    return (this.#pairs ??= inOrder(this.#links));
  }

  #add(id: string): Entry {
    const entry: Entry = {
      id,
      order: this.#added++,
      shape: null,
      body: undefined,
      nextShape: null,
      nextBody: undefined,
      queued: false,
      leaf: null,
      links: null,
    };
    this.#entries.set(id, entry);
    return entry;
  }

  #enqueue(entry: Entry, shape: Shape | null): void {
    entry.nextShape = shape;
    if (!entry.queued) this.#queue.push(entry);
    entry.queued = true;
  }

  /** Returns whether the entry has really changed. */
  #apply(entry: Entry): boolean {
    const { shape, nextShape } = entry;
    entry.queued = false;
    entry.shape = nextShape;
    if (!nextShape) {
      this.#entries.delete(entry.id);
      this.#broadPhase.remove(entry);
      return true;
    }
    if (shape && entry.body === entry.nextBody && sameShape(shape, nextShape)) return false;
    entry.body = entry.nextBody;
    this.#broadPhase.place(entry, nextShape);
    return true;
  }

  readonly #test = (p: Entry, q: Entry): void => {
    if (p.body !== undefined && p.body === q.body) return;
    const first = p.order < q.order ? p : q;
    const second = first === p ? q : p;
    this.stats.tests++;
    if (!intersects(first.shape!, second.shape!)) return;
    (first.links?.get(second) ?? this.#link(first, second)).confirmed = this.#updates;
  };

  #link(first: Entry, second: Entry): Link {
    const link = { first, second, pair: { a: first.id, b: second.id }, confirmed: 0 };
    (first.links ??= new Map()).set(second, link);
    (second.links ??= new Map()).set(first, link);
    this.#links.add(link);
    this.#entered.push(link);
    return link;
  }

  #dropUnconfirmed(changed: Entry[]): Link[] {
    const dropped: Link[] = [];
    for (const { links } of changed) {
      if (!links) continue;
      for (const link of links.values()) {
        if (link.confirmed === this.#updates) continue;
        unlink(link.first, link.second);
        unlink(link.second, link.first);
        this.#links.delete(link);
        dropped.push(link);
      }
    }
    return dropped;
  }
}
