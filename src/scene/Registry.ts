import { contactIn } from "../geometry/flat.ts";
import type { Contact, Shape, Vec3 } from "../geometry/index.ts";
import { Cell } from "../state/cell.ts";
import { Attention } from "./Attention.ts";
import type { IntersectionEvents } from "./IntersectionEvents.ts";
import type { Member, Registrant } from "./member.ts";
import { PairTracker, type Pair } from "./pairs/PairTracker.ts";
import { Palette } from "./palette.ts";

interface Setting {
  /** The registry that these shapes join too. */
  readonly outer?: Registry | null;
  readonly flat?: Vec3;
  /** Its shapes fire no events. */
  readonly quiet?: boolean;
}

/** The shapes of one provider. Changes gather, and are tested and announced together in a microtask. */
export class Registry {
  /** Rises once per batch of changes. */
  readonly version = new Cell(0);
  /** Rises at once with every change. */
  revision = 0;
  /** Rises with every change that is more than a move. */
  roster = 0;
  readonly palette = new Palette();
  readonly tracker = new PairTracker();
  readonly attention: Attention;
  /** What the hooks read: for a shared figure, the registry around it. */
  readonly outermost: Registry;
  /** The normal of the plane that a flat figure lays its shapes in. */
  readonly flat: Vec3 | null;
  /** It is told at once of the members that own their ids here. */
  readonly #outer: Registry | null;
  readonly #quiet: boolean;
  readonly #owners = new Map<string, Registrant>();
  /** Those who ask for an id that is taken, in order: the first takes over when its owner leaves. */
  readonly #waiting = new Map<string, Set<Registrant>>();
  readonly #listening = new Map<string, IntersectionEvents>();
  /** The listening shapes whose partners may have changed. */
  readonly #toTell = new Set<string>();
  readonly #contacts = new WeakMap<Shape, WeakMap<Shape, Contact>>();
  #members: Member[] | null = null;
  #flushQueued = false;

  constructor({ outer, flat, quiet = false }: Setting = {}) {
    this.outermost = outer?.outermost ?? this;
    this.attention = outer?.attention ?? new Attention();
    this.flat = flat ?? null;
    this.#outer = outer ?? null;
    this.#quiet = quiet;
  }

  /** Gives the member its id, if that is free. It counts once it has been `described`. */
  add(member: Registrant): void {
    const { id } = member;
    if (this.#owners.has(id)) this.#waiting.set(id, (this.#waiting.get(id) ?? new Set()).add(member));
    else this.#own(member);
  }

  remove(member: Registrant): void {
    const { id } = member;
    const waiting = this.#waiting.get(id);
    const [next] = waiting ?? [];
    const owned = this.owns(member);
    waiting?.delete(owned ? next! : member);
    if (waiting?.size === 0) this.#waiting.delete(id);
    if (!owned) return;
    this.#owners.delete(id);
    this.#listening.delete(id);
    this.tracker.watch(id, false);
    this.tracker.delete(id);
    this.#members = null;
    this.roster++;
    this.#changed();
    this.#outer?.remove(member);
    if (!next) return;
    this.#own(next);
    next.takeOver();
  }

  owns(member: Member): boolean {
    return this.#owners.get(member.id) === member;
  }

  /** An id's owner has a new shape, and is otherwise as it was. */
  moved(member: Member): void {
    this.#track(member);
    this.#outer?.moved(member);
  }

  /** An id's owner has changed in some other way. */
  described(member: Member): void {
    this.roster++;
    this.#track(member);
    this.#outer?.described(member);
  }

  /** Only the shapes that listen are told of their pairs. */
  listen(id: string, events: IntersectionEvents): void {
    if (this.#quiet || this.#listening.get(id) === events) return;
    this.#listening.set(id, events);
    this.tracker.watch(id);
    this.#toTell.add(id);
    this.#queueFlush();
  }

  member(id: string): Member | null {
    return this.#owners.get(id) ?? null;
  }

  shape(id: string): Shape | null {
    return this.member(id)?.shape ?? null;
  }

  members(): readonly Member[] {
    return (this.#members ??= [...this.#owners.values()]);
  }

  /** The intersecting pairs as last tested, less those that have lost a shape since. */
  pairs(): Pair[] {
    const pairs = this.tracker.pairs();
    return this.#flushQueued ? pairs.filter(({ a, b }) => this.shape(a) && this.shape(b)) : pairs;
  }

  /** Computed on demand, and once for as long as neither shape changes. */
  contact(idA: string, idB: string): Contact | null {
    const [first, second] = [this.member(idA), this.member(idB)];
    if (!first?.shape || !second?.shape) return null;
    const [a, b] = [first.shape, second.shape];
    const flat = first.flat === second.flat ? first.flat : null;
    const withA = this.#contacts.get(a) ?? new WeakMap<Shape, Contact>();
    const result = withA.get(b) ?? contactIn(flat, a, b);
    this.#contacts.set(a, withA.set(b, result));
    return result;
  }

  resetAll(): void {
    for (const owner of this.#owners.values()) owner.reset();
  }

  /** Tests the pairs now, for a frame that cannot wait for the microtask. */
  test(): void {
    const { entered, exited } = this.tracker.update();
    for (const { a, b } of [...exited, ...entered]) this.#toTell.add(a).add(b);
  }

  #own(member: Registrant): void {
    this.#owners.set(member.id, member);
    this.#members = null;
    this.#outer?.add(member);
  }

  #track(member: Member): void {
    // A shared figure's shape may own its id there, and not here.
    if (this.#waiting.size > 0 && !this.owns(member)) return;
    const { id, shape, passive, body } = member;
    if (shape && !passive) this.tracker.set(id, shape, body);
    else this.tracker.delete(id);
    this.#changed();
  }

  #changed(): void {
    this.revision++;
    this.#queueFlush();
  }

  #queueFlush(): void {
    if (this.#flushQueued) return;
    this.#flushQueued = true;
    queueMicrotask(() => this.flush());
  }

  /** Tests and announces what has gathered, if anything has. */
  flush(): void {
    if (!this.#flushQueued) return;
    this.#flushQueued = false;
    this.test();
    const news = [...this.#toTell].flatMap((id) => {
      const events = this.#listening.get(id);
      return events ? [{ events, partners: new Set(this.tracker.partners(id)) }] : [];
    });
    this.#toTell.clear();
    this.version.set(this.version.get() + 1);
    for (const { events, partners } of news) events.exitAllBut(partners);
    for (const { events, partners } of news) events.enter(partners);
  }
}
