import { WORLD_AXES } from "../../../geometry/rotation.ts";
import { perRun } from "../../kit/timeline.ts";
import { treeOf, within } from "../broad-phase/tree.ts";
import { ballIn, FLAT_AXES, scattered } from "../crowd.tsx";
import { pairsIn, tableOf } from "../grid/grid.ts";
import { everyPair, testsOf, type Tests } from "../pairs.ts";
import { endsOf, resorted, sweepAlong } from "../sweep-and-prune/ends.ts";
import { octreeOf, pairsUnder } from "./octree.ts";

export const HALF = 2;

export const surveyOf = perRun((scene) => {
  const isFlat = scene.preset.plane !== undefined;
  const axes = isFlat ? FLAT_AXES : WORLD_AXES;
  const radius = (scene.preset.shapes.ball as { radius: number }).radius;
  const balls = [
    ballIn(scene),
    ...scattered(scene.dial("count") - 1, [1.85, 1.85, isFlat ? 0 : 1.85], radius),
  ];
  const root = octreeOf(HALF, { shapes: balls, axes, capacity: scene.dial("capacity") });
  return { balls, axes, root, ...testsOf(balls, (visit) => pairsUnder(root, [], visit)) };
});

/** The same crowd under each method. */
export const comparisonOf = perRun((scene): [name: string, tests: Tests][] => {
  const { balls, axes, root } = surveyOf(scene);
  const { ends } = resorted(endsOf(balls.length), balls);
  return [
    ["Every pair", testsOf(balls, (visit) => everyPair(balls.length, visit))],
    ["Tree of boxes", testsOf(balls, (visit) => within(treeOf(balls), visit))],
    [
      "Grid",
      testsOf(balls, (visit) => pairsIn(tableOf(balls, { axes, size: 0.4, buckets: 100_003 }), visit)),
    ],
    ["Sweep and prune", testsOf(balls, (visit) => sweepAlong(ends, visit))],
    ["Quadtree", testsOf(balls, (visit) => pairsUnder(root, [], visit))],
  ];
});
