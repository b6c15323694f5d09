// Seeded scenes of every family and every pair, held to the exact oracle.
// A longer run:  SEED=2 ROUNDS=200 npx vitest run --project unit test/geometry/properties
import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { contact, intersects } from "../../src/geometry/index.ts";
import { checkPair } from "../oracle/contract.ts";
import { build, FAMILIES } from "../oracle/families.ts";
import { scaleOf } from "../oracle/oracle.ts";
import { HULL_PAIRS, moved, PAIRS, randomFrom, scaled, turned } from "../oracle/randomShapes.ts";

const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = Number(process.env.ROUNDS ?? 12);
const timeout = 5000 * ROUNDS;

/** Runs `check` on each pair of kinds, `rounds` times. A failure prints the scene that caused it. */
function forEachScene(family, rounds, check) {
  const random = randomFrom(100 * SEED + Object.keys(FAMILIES).indexOf(family));
  return Array.from({ length: rounds }, () => [...PAIRS, ...HULL_PAIRS])
    .flat()
    .map((kinds) => {
      const [a, b] = FAMILIES[family](random, kinds);
      try {
        return check(a, b, random);
      } catch (cause) {
        throw new Error(`seed ${SEED}, ${JSON.stringify([a, b])}: ${cause.message}`, { cause });
      }
    });
}

test.each(Object.keys(FAMILIES))("%s scenes meet the accuracy contract", { timeout }, (family) => {
  const verdicts = forEachScene(family, ROUNDS, checkPair).map((truth) => truth.intersects);
  // A family that the contract left mostly open would prove little.
  expect(verdicts.filter((verdict) => verdict !== null).length).toBeGreaterThan(0.8 * verdicts.length);
});

test.each(Object.keys(FAMILIES))(
  "on %s scenes the fast tests agree with contact, in both orders",
  { timeout },
  (family) => {
    forEachScene(family, 5 * ROUNDS, (fieldsA, fieldsB) => {
      const [a, b] = [fieldsA, fieldsB].map(build);
      const verdict = contact(a, b).relation !== "separate";
      assert.deepEqual([intersects(a, b), intersects(b, a)], [verdict, verdict]);
    });
  },
);

test.each(["random", "grid", "touching"])(
  "turning, moving and scaling a %s scene changes nothing else",
  { timeout },
  (family) => {
    forEachScene(family, 2 * ROUNDS, (a, b, random) => {
      const [axis, offset, factor] = [random.vector(), random.vector(5), random.magnitude(-12, 12)];
      const [movedA, movedB] = [a, b].map((shape) => scaled(moved(turned(shape, axis, 0.5), offset), factor));
      const before = contact(build(a), build(b));
      const after = contact(build(movedA), build(movedB));
      assert.equal(after.relation, before.relation);
      assert.equal(intersects(build(movedA), build(movedB)), before.relation !== "separate");
      const expected = before.distance * factor;
      assert(
        after.distance === expected || Math.abs(after.distance - expected) <= 1e-9 * scaleOf(movedA, movedB),
      );
    });
  },
);
