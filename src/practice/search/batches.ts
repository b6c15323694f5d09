import type { ConvexKind } from "../../geometry/shapes.ts";
import { CLEAR_DISTANCE, fairContact } from "./fairness.ts";
import { families, type Family } from "./families.ts";
import { limitFamilies } from "./limits.ts";
import { Random } from "./random.ts";
import type { Case, Pair } from "./scene.ts";
import { slantedTouches } from "./slanted.ts";
import { tightestScenes } from "./tightest.ts";

export interface SearchPlan {
  readonly kinds: readonly [ConvexKind, ConvexKind];
  readonly strict: boolean;
  readonly seed: number;
}

const DRAWS = 240;
const BATCHES = { standard: 20, limits: 16, strict: 6, scaled: 4 };
const EXPONENTS = [-3, -6, -9, -12, -14, 6, 11];

/** Every scene of a search, a few at a time, the everyday ones first. */
export function* batches({ kinds, strict, seed }: SearchPlan): Generator<Case[], void> {
  const random = new Random(seed);
  const sorts = families(...kinds, random);
  const limits = limitFamilies(...kinds, random);

  function judged(pair: Pair, isStrict = false, exponent = 0): Case[] {
    const found = fairContact(pair, isStrict);
    // A power of ten rounds every number, so a touch would no longer be exact.
    if (!found || (exponent !== 0 && Math.abs(found.distance) < CLEAR_DISTANCE)) return [];
    return [{ pair, exponent, strict: isStrict, expected: found.relation !== "separate" }];
  }

  const draw = (from: readonly Family[], isStrict: boolean, exponents: readonly number[] = [0]): Case[] =>
    Array.from({ length: DRAWS }, () => judged(random.pick(from)(), isStrict, random.pick(exponents))).flat();

  for (let i = 0; i < BATCHES.standard; i++) yield draw(sorts.standard, false);
  for (let i = 0; i < BATCHES.limits; i++) yield draw(limits, false);
  yield [
    ...tightestScenes(...kinds).flatMap((pair) => judged(pair)),
    ...slantedTouches(...kinds).map((pair) => ({ pair, exponent: 0, strict: false, expected: true })),
  ];
  if (!strict) return;
  for (let i = 0; i < BATCHES.strict; i++) yield draw(sorts.strict, true);
  for (let i = 0; i < BATCHES.scaled; i++) yield draw(sorts.standard, false, EXPONENTS);
}
