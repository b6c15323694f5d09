import type { Sphere } from "../../../geometry/index.ts";
import type { LessonState } from "../../frame/index.ts";
import { perRun } from "../../kit/timeline.ts";
import { ballIn, FLAT_AXES, scattered } from "../crowd.tsx";
import { testsOf } from "../pairs.ts";
import { castThrough, cellsOf, pairsIn, tableOf, type Grid, type Walk } from "./grid.ts";

const CROWD = scattered(35, [3.7, 1.7, 0], 0.2);
const REACH = 9;

export const gridIn = (scene: LessonState): Grid => ({
  axes: FLAT_AXES,
  size: scene.dial("size"),
  buckets: scene.values.buckets ?? 100_003,
});

export const ballsIn = (scene: LessonState): Sphere[] =>
  "ray" in scene.preset.shapes ? CROWD : [ballIn(scene), ...CROWD];

export const surveyOf = perRun((scene) => {
  const [balls, grid] = [ballsIn(scene), gridIn(scene)];
  const entries = balls.reduce((sum, ball) => sum + cellsOf(ball, grid).length, 0);
  return { entries, ...testsOf(balls, (visit) => pairsIn(tableOf(balls, grid), visit)) };
});

/** `null` in a case with no ray. */
export function walkIn(scene: LessonState): Walk | null {
  const ray = "ray" in scene.preset.shapes && scene.shape("ray");
  if (!ray || ray.kind !== "ray") return null;
  return castThrough(ray, REACH, CROWD, tableOf(CROWD, gridIn(scene)), gridIn(scene));
}
