import { contact, type Contact, type Shape } from "../geometry/index.ts";
import { Cell } from "./cell.ts";
import type { Member, Tenant } from "./member.ts";
import { PairTracker, type Pair } from "./pairs/PairTracker.ts";
import { Palette } from "./palette.ts";
import { sameData } from "./sameData.ts";

/** The shapes of one provider. Changes gather, and are tested and announced together in a microtask. */
export class Registry {
  /** Rises once per batch of changes. */
  readonly version = new Cell(0);
  readonly palette = new Palette();
  readonly tracker = new PairTracker();
  // All who ask for an id, in order: the first owns it, and the next takes over when it leaves.
  readonly #claims = new Map<string, Tenant[]>();
  readonly #contacts = new WeakMap<Shape, WeakMap<Shape, Contact>>();
  #flushQueued = false;

  /** Returns the function that gives the id up. */
  claim(id: string, tenant: Tenant): () => void {
    this.tracker.watch(id);
    this.#claims.set(id, [...(this.#claims.get(id) ?? []), tenant]);
    return () => {
      const owned = this.owns(id, tenant);
      const rest = this.#claims.get(id)?.filter((other) => other !== tenant) ?? [];
      if (rest.length > 0) this.#claims.set(id, rest);
      else this.#claims.delete(id);
      tenant.member = null;
      if (!owned) return;
      this.tracker.delete(id);
      this.#queueFlush();
      rest[0]?.refresh();
    };
  }

  owns(id: string, tenant: Tenant): boolean {
    return this.#owner(id) === tenant;
  }

  /** Records what an id's owner now is. */
  publish(tenant: Tenant, next: Member): void {
    const last = tenant.member;
    const moved = !last || !sameData(last.shape, next.shape);
    // An unmoved shape keeps its identity, which the contact cache goes by.
    const member = moved ? next : { ...next, shape: last.shape };
    if (!moved && sameData(last, member)) return;
    tenant.member = member;
    if (!member.shape || member.passive) this.tracker.delete(member.id);
    else if (moved || last.passive || last.body !== member.body)
      this.tracker.set(member.id, member.shape, member.body);
    this.#queueFlush();
  }

  member(id: string): Member | null {
    return this.#owner(id)?.member ?? null;
  }

  shape(id: string): Shape | null {
    return this.member(id)?.shape ?? null;
  }

  members(): Member[] {
    return [...this.#claims.keys()].flatMap((id) => this.member(id) ?? []);
  }

  /** The intersecting pairs as last tested, less those that have lost a shape since. */
  pairs(): Pair[] {
    const pairs = this.tracker.pairs();
    return this.#flushQueued ? pairs.filter(({ a, b }) => this.shape(a) && this.shape(b)) : pairs;
  }

  /** Computed on demand, and once for as long as neither shape changes. */
  contact(idA: string, idB: string): Contact | null {
    const a = this.shape(idA);
    const b = this.shape(idB);
    if (!a || !b) return null;
    const withA = this.#contacts.get(a) ?? new WeakMap<Shape, Contact>();
    const result = withA.get(b) ?? contact(a, b);
    this.#contacts.set(a, withA.set(b, result));
    return result;
  }

  resetAll(): void {
    for (const [owner] of this.#claims.values()) owner?.reset();
  }

  #owner(id: string): Tenant | undefined {
    return this.#claims.get(id)?.[0];
  }

  #queueFlush(): void {
    if (this.#flushQueued) return;
    this.#flushQueued = true;
    queueMicrotask(() => this.#flush());
  }

  #flush(): void {
    this.#flushQueued = false;
    const { entered, exited } = this.tracker.update();
    const touched = new Set([...exited, ...entered].flatMap(({ a, b }) => [a, b]));
    for (const id of touched) this.#owner(id)?.refresh();
    this.version.set(this.version.get() + 1);
    for (const { a, b } of exited) this.#tellBoth("exit", a, b);
    for (const { a, b } of entered) this.#tellBoth("enter", a, b);
  }

  #tellBoth(event: "enter" | "exit", a: string, b: string): void {
    // A microtask each, so that a handler that throws does not silence the rest.
    queueMicrotask(() => this.#owner(a)?.[event](b));
    queueMicrotask(() => this.#owner(b)?.[event](a));
  }
}
