import { CONVEX_KINDS } from "../../src/geometry/kinds.ts";
import { TASKS } from "../../src/practice/exercise/catalogue/tasks.ts";
import { kindsOf } from "../../src/practice/exercise/task.ts";
import { SEED } from "../../src/practice/search/findCounterexample.ts";

// SEARCH_SEED=7 repeats the search's tests on other scenes, to show that they do not pass by luck.
export const seed = Number(process.env.SEARCH_SEED ?? SEED);

const inTasks = Object.values(TASKS)
  .filter(({ query }) => !query)
  .map(kindsOf);

/** The 55 pairs, in the order that their exercise takes them. Of the rest, every other one is reversed. */
export const ALL_PAIRS = CONVEX_KINDS.flatMap((a, i) =>
  CONVEX_KINDS.slice(i).map(
    (b, j) =>
      inTasks.find(([p, q]) => (p === a && q === b) || (p === b && q === a)) ??
      ((seed + j) % 2 ? [a, b] : [b, a]),
  ),
);

/** Of rows that each apply to some pairs of kinds, those for this pair, taking their shapes in its order. */
export const forPair = (rows, a, b, isTried = () => true) =>
  rows
    .flatMap(([name, kindsA, kindsB, solve, expected]) =>
      kindsA.flatMap((first) => kindsB.map((second) => ({ name, first, second, solve, expected }))),
    )
    .filter(isTried)
    .flatMap(({ first, second, ...row }) => [
      ...(first === a && second === b ? [row] : []),
      ...(first === b && second === a ? [{ ...row, solve: (p, q) => row.solve(q, p) }] : []),
    ]);
