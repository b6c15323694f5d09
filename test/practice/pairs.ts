import { CONVEX_KINDS, KINDS } from "../../src/geometry/shapes.ts";
import { SEED } from "../../src/practice/search/findCounterexample.ts";

// SEARCH_SEED=7 repeats the search's tests on other scenes, to show that they do not pass by luck.
export const seed = Number(process.env.SEARCH_SEED ?? SEED);
/** The 45 pairs, every other one in reverse order. */
export const pairsFrom = (start) =>
  KINDS.flatMap((a, i) => KINDS.slice(i).map((b, j) => ((start + j) % 2 ? [a, b] : [b, a])));
/** The ten pairs with a hull, likewise. */
export const hullPairs = CONVEX_KINDS.map((kind, i) => ((seed + i) % 2 ? ["hull", kind] : [kind, "hull"]));
export const flipped = (solve) => (a, b) => solve(b, a);

/** Each row for each of its pairs of kinds, with every other one in reverse order. */
export const cases = (rows) =>
  rows
    .flatMap(([name, kindsA, kindsB, solve]) =>
      kindsA.flatMap((a) => kindsB.map((b) => ({ name, a, b, solve }))),
    )
    .map((row, i) => ({ ...row, isFlipped: (i + seed) % 2 === 0 }));
