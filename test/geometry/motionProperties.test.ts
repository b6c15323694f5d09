// Seeded sweeps, manifolds and support points in every family of scene, held to the exact oracle.
// A longer run:  SEED=2 ROUNDS=200 npx vitest run --project unit test/geometry/motionProperties
import { expect, test } from "vitest";
import { FAMILIES } from "../oracle/families.ts";
import { checkManifold, checkSupport, checkSweep, MOVES } from "../oracle/motion.ts";
import { BOUNDED, randomFrom } from "../oracle/randomShapes.ts";

const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = Number(process.env.ROUNDS ?? 12);
const timeout = 5000 * ROUNDS;
const families = Object.keys(FAMILIES).filter((family) => family !== "aimed");

/** Runs `check` on a bounded shape and one of `others`. A failure prints the scene that caused it. */
function forEachScene(family, others, check) {
  const random = randomFrom(100 * SEED + families.indexOf(family));
  return Array.from({ length: 10 * ROUNDS }, () => {
    const scene = FAMILIES[family](random, [random.pick(BOUNDED), random.pick(others)]);
    try {
      return check(scene, random);
    } catch (cause) {
      throw new Error(`seed ${SEED}, ${JSON.stringify(scene)}: ${cause.message}`, { cause });
    }
  });
}

test.each(families)("sweeps in %s scenes meet the accuracy contract", { timeout }, (family) => {
  const hits = forEachScene(family, [...BOUNDED, "ray", "plane"], (scene, random) => {
    [scene[0], scene[2]] = random.pick(Object.values(MOVES))(random, ...scene);
    return checkSweep(...scene);
  });
  expect(new Set(hits)).toEqual(new Set([true, false]));
});

test.each(families)("manifolds and support points in %s scenes lie on the shapes", { timeout }, (family) => {
  const counts = forEachScene(family, [...BOUNDED, "plane"], ([a, b], random) => {
    checkSupport(a, random.pick([random.vector(), [0, 2, 0]]));
    return random.pick([true, false]) ? checkManifold(a, b) : checkManifold(b, a);
  });
  expect(Math.max(...counts)).toBeGreaterThan(0);
});
