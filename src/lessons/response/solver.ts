// Sequential impulses, written to be read. Every lesson in which things bounce, rest or slide runs this.
import { manifolds, type Manifold } from "../../geometry/index.ts";
import {
  add,
  along,
  cross,
  distance,
  dot,
  length,
  negate,
  normalize,
  scale,
  sub,
  type Vec3,
} from "../../vector.ts";
import { spinFrom, strike, velocityAt, ZERO, type Body } from "./body.ts";

export interface Settings {
  /** The length of a frame. */
  readonly seconds: number;
  readonly gravity: number;
  readonly restitution: number;
  readonly friction: number;
  readonly passes: number;
  readonly warmStart: boolean;
  /** An overlap this shallow is left alone, and a gap this narrow is already a contact. */
  readonly slop: number;
  /** The share of a deeper overlap that one frame takes back. */
  readonly pushOut: number;
  readonly find: (a: Body["shape"], b: Body["shape"], options: { margin: number }) => Manifold[];
  readonly limit: (sum: number, change: number) => number;
}

export interface Contact {
  readonly a: Body;
  readonly b: Body;
  /** The same for these two bodies in every frame. */
  readonly pair: string;
  readonly point: Vec3;
  /** From a to b. */
  readonly normal: Vec3;
  /** The speed along the normal as the frame began, and what it must be at least. */
  readonly speed: number;
  readonly target: number;
  /** The frame's impulse on b so far: along the normal, and across it. */
  push: number;
  rub: Vec3;
}

/** How fast b's point leaves a's. Along the normal, this is negative while they approach. */
export const relativeVelocity = (a: Body, b: Body, point: Vec3): Vec3 =>
  sub(velocityAt(b, point), velocityAt(a, point));

/** b gets the impulse and a its opposite, at one point, so momentum is kept. */
export function exchange({ a, b, point }: Contact, impulse: Vec3): void {
  strike(a, point, negate(impulse));
  strike(b, point, impulse);
}

/** k, the speed along d that an impulse of 1 along d gives: 1/m + (I⁻¹ (r × d) × r) · d from each body. */
export function give({ a, b, point }: Contact, d: Vec3): number {
  const of = (body: Body): number =>
    body.inverseMass + dot(cross(spinFrom(body, point, d), sub(point, body.center)), d);
  return of(a) + of(b);
}

/** A contact can push but never pull. That holds for the sum, so a pass may take back what the last overdid. */
export const neverPull = (sum: number, change: number): number => Math.max(0, sum + change);

/** An impulse j changes the speed s by k j, so (target - s) / k brings it to the target. */
export function solvePush(contact: Contact, { limit }: Settings): void {
  const { a, b, point, normal, target, push } = contact;
  const speed = dot(relativeVelocity(a, b, point), normal);
  contact.push = limit(push, (target - speed) / give(contact, normal));
  exchange(contact, scale(normal, contact.push - push));
}

/** Friction aims at no sliding at all, but its sum must stay in the cone: at most μ times the push. */
export function solveRub(contact: Contact, { friction }: Settings): void {
  const { a, b, point, normal, push, rub } = contact;
  const velocity = relativeVelocity(a, b, point);
  const sliding = along(velocity, normal, -dot(velocity, normal));
  const wanted = along(rub, sliding, -1 / give(contact, normalize(sliding)));
  const most = friction * Math.max(0, push);
  contact.rub = length(wanted) > most ? scale(normalize(wanted), most) : wanted;
  exchange(contact, sub(contact.rub, rub));
}

/** A bounce turns a speed s into -e s. Short of that, a gap may just close, and a deep overlap must shrink. */
export function targetOf(speed: number, gap: number, settings: Settings): number {
  const { restitution, slop, pushOut, seconds } = settings;
  const toMove = gap > 0 ? -gap : pushOut * Math.max(0, -gap - slop);
  const bounce = -restitution * speed;
  return bounce > 0 ? Math.max(bounce, toMove / seconds) : toMove / seconds;
}

/** Each point of each manifold is a contact. Bodies that cannot move come first in the list. */
export function contactsOf(bodies: readonly Body[], settings: Settings): Contact[] {
  const contacts: Contact[] = [];
  for (const [j, b] of bodies.entries())
    for (const [i, a] of bodies.slice(0, b.inverseMass > 0 ? j : 0).entries())
      for (const { normal, points } of settings.find(a.shape, b.shape, { margin: settings.slop }))
        for (const { pointB: point, distance: gap } of points) {
          const speed = dot(relativeVelocity(a, b, point), normal);
          const target = targetOf(speed, gap, settings);
          contacts.push({ a, b, pair: `${i} ${j}`, point, normal, speed, target, push: 0, rub: ZERO });
        }
  return contacts;
}

/** A contact that has moved further than this in a frame is a new one. */
const SAME_PLACE = 0.1;

/** What rests needs the impulses that it needed a frame ago, so start from those. */
export function warmStart(contacts: readonly Contact[], last: readonly Contact[]): void {
  const unused = [...last];
  for (const contact of contacts) {
    const i = unused.findIndex(
      ({ pair, point }) => pair === contact.pair && distance(point, contact.point) < SAME_PLACE,
    );
    if (i < 0) continue;
    const { push, rub } = unused.splice(i, 1)[0]!;
    contact.push = push;
    contact.rub = along(rub, contact.normal, -dot(rub, contact.normal));
    exchange(contact, along(contact.rub, contact.normal, push));
  }
}

export interface Frame {
  /** Where they were, with their new velocities. */
  readonly bodies: readonly Body[];
  readonly contacts: readonly Contact[];
}

/** To solve one contact upsets its neighbours, but by less in each pass. */
export function solve(before: readonly Body[], last: readonly Contact[], settings: Settings): Frame {
  const bodies = before.map((body) => ({ ...body }));
  // Before gravity, or a bounce would give back more than it got.
  const contacts = contactsOf(bodies, settings);
  for (const body of bodies)
    if (body.inverseMass > 0)
      body.velocity = add(body.velocity, [0, -settings.gravity * settings.seconds, 0]);
  if (settings.warmStart) warmStart(contacts, last);
  for (let pass = 0; pass < settings.passes; pass++)
    for (const contact of contacts) {
      solvePush(contact, settings);
      solveRub(contact, settings);
    }
  return { bodies, contacts };
}

export const USUAL: Settings = {
  seconds: 1 / 60,
  gravity: 9.8,
  restitution: 0,
  friction: 0.5,
  passes: 10,
  warmStart: true,
  slop: 0.001,
  pushOut: 0.2,
  find: manifolds,
  limit: neverPull,
};

/** For one collision, with nothing else going on. */
export const IN_SPACE: Settings = {
  ...USUAL,
  gravity: 0,
  friction: 0,
  warmStart: false,
  slop: 0,
  pushOut: 0,
};
