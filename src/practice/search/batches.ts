import type { Query } from "../../explain/queries.ts";
import type { Contact } from "../../geometry/results.ts";
import type { ConvexKind } from "../../geometry/shapes.ts";
import { CLEAR_DISTANCE, fairContact } from "./fairness.ts";
import { families, type Family } from "./families.ts";
import { limitFamilies } from "./limits.ts";
import { clearSweep, inMotion } from "./moving.ts";
import { Random } from "./random.ts";
import type { Case, Pair } from "./scene.ts";
import { slantedPlanes, slantedTouches } from "./slanted.ts";
import { tightestScenes } from "./tightest.ts";

export interface SearchPlan {
  readonly kinds: readonly [ConvexKind, ConvexKind];
  /** By default, `intersects`. */
  readonly query?: Query;
  readonly strict: boolean;
  readonly seed: number;
}

const DRAWS = 240;
const BATCHES = { standard: 20, limits: 16, strict: 6, scaled: 4 };
const EXPONENTS = [-3, -6, -9, -12, -14, 6, 11];

/** The contact at the start and whether the shapes meet, if it is fair to ask. */
export function fairCase(scene: Omit<Case, "expected">): { contact: Contact; meet: boolean } | null {
  const contact = fairContact(scene.pair, scene.strict);
  // A power of ten rounds every number, so a touch would no longer be exact.
  if (!contact || (scene.exponent !== 0 && Math.abs(contact.distance) < CLEAR_DISTANCE)) return null;
  const meet = contact.relation !== "separate" || (scene.move ? clearSweep(scene) : false);
  return meet === null ? null : { contact, meet };
}

/** Every scene of a search, a few at a time, the everyday ones first. */
export function* batches({ kinds, query, strict, seed }: SearchPlan): Generator<Case[], void> {
  const random = new Random(seed);
  const sorts = families(...kinds, random);
  const limits = limitFamilies(...kinds, random);

  function judged(pair: Pair, isStrict = false, exponent = 0): Case[] {
    const scene = {
      ...(query === "sweep" ? inMotion(pair, random, isStrict) : { pair }),
      exponent,
      strict: isStrict,
    };
    const found = fairCase(scene);
    return found ? [{ ...scene, expected: found.meet }] : [];
  }

  // Judging a sweep takes seven.
  const draws = query === "sweep" ? DRAWS / 3 : DRAWS;
  const draw = (from: readonly Family[], isStrict: boolean, exponents: readonly number[] = [0]): Case[] =>
    Array.from({ length: draws }, () => judged(random.pick(from)(), isStrict, random.pick(exponents))).flat();

  for (let i = 0; i < BATCHES.standard; i++) yield draw(sorts.standard, false);
  for (let i = 0; i < BATCHES.limits; i++) yield draw(limits, false);
  const listed = (pairs: Pair[], expected: boolean): Case[] =>
    query === "sweep" ? [] : pairs.map((pair) => ({ pair, exponent: 0, strict: false, expected }));
  yield [
    ...tightestScenes(...kinds).flatMap((pair) => judged(pair)),
    ...listed(slantedTouches(...kinds), true),
    ...listed(slantedPlanes(...kinds), false),
  ];
  if (!strict) return;
  for (let i = 0; i < BATCHES.strict; i++) yield draw(sorts.strict, true);
  for (let i = 0; i < BATCHES.scaled; i++) yield draw(sorts.standard, false, EXPONENTS);
}
