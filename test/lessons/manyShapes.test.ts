import { expect, test } from "vitest";
import { ray, raycast, sphere } from "../../src/geometry/index.ts";
import { WORLD_AXES } from "../../src/geometry/rotation.ts";
import { treeOf, within } from "../../src/lessons/many-shapes/broad-phase/tree.ts";
import { castThrough, pairsIn, tableOf } from "../../src/lessons/many-shapes/grid/grid.ts";
import { octreeOf, pairsUnder } from "../../src/lessons/many-shapes/octree/octree.ts";
import { everyPair, testsOf } from "../../src/lessons/many-shapes/pairs.ts";
import { endsOf, resorted, sweepAlong } from "../../src/lessons/many-shapes/sweep-and-prune/ends.ts";
import { randomFrom } from "../oracle/randomShapes.ts";

const { between, pick } = randomFrom(9);
const quarters = (reach) => Math.round(between(-reach, reach) * 4) / 4;

/** Half of them lie on a lattice, so that they touch each other and the cells' walls exactly. Some are outside the root. */
const CROWDS = Array.from({ length: 60 }, (_, i) => {
  const axes = WORLD_AXES.slice(0, 2 + (i % 2));
  const [place, size] =
    i % 4 < 2
      ? [() => quarters(2.5), () => pick([0, 0.25, 0.5])]
      : [() => between(-2.5, 2.5), () => between(0, 1) ** 3];
  const balls = Array.from({ length: 50 }, () =>
    sphere({ center: [place(), place(), axes.length === 3 ? place() : 0], radius: size() }),
  );
  return { balls, axes, place, grid: { axes, size: pick([0.25, 0.5, 0.7, 3]), buckets: pick([1, 7, 1009]) } };
});

let lastEnds = endsOf(50);
const METHODS = {
  "a tree of boxes": ({ balls }, visit) => within(treeOf(balls), visit),
  "a grid": ({ balls, grid }, visit) => pairsIn(tableOf(balls, grid), visit),
  "sweep and prune": ({ balls }, visit) => sweepAlong((lastEnds = resorted(lastEnds, balls).ends), visit),
  "an octree": ({ balls, axes }, visit) =>
    pairsUnder(octreeOf(2, { shapes: balls, axes, capacity: pick([1, 3]) }), [], visit),
};

const named = (pairs) => pairs.map(([i, j]) => 100 * Math.min(i, j) + Math.max(i, j)).sort((p, q) => p - q);

test.each(Object.keys(METHODS))(
  "%s finds exactly the pairs of the double loop, and tests none twice",
  (name) => {
    for (const crowd of CROWDS) {
      const { met, tested } = testsOf(crowd.balls, (visit) => METHODS[name](crowd, visit));
      expect(named(met)).toEqual(named(testsOf(crowd.balls, (visit) => everyPair(50, visit)).met));
      expect(new Set(named(tested)).size).toBe(tested.length);
    }
  },
);

test("a ray's walk finds the nearest of all hits", () => {
  for (const { balls, axes, grid } of CROWDS)
    for (let i = 0; i < 20; i++) {
      const depth = axes.length - 2;
      const direction = pick([
        [1, 0, 0],
        [0, -1, 0],
        [between(-1, 1), between(-1, 1), depth * between(-1, 1)],
      ]);
      const shot = ray({ origin: [between(-4, 4), between(-4, 4), depth * between(-4, 4)], direction });
      const nearest = Math.min(...balls.map((ball) => raycast(shot, ball)?.distance ?? Infinity));
      expect(castThrough(shot, 20, balls, tableOf(balls, grid), grid).nearest?.distance ?? Infinity).toBe(
        nearest,
      );
    }
});
