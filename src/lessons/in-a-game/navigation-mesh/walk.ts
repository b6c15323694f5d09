import type { Triangle } from "../../../geometry/index.ts";
import { TOLERANCE } from "../../../geometry/precision.ts";
import { along, sub, type Vec3 } from "../../../vector.ts";
import type { LessonState } from "../../frame/index.ts";
import { LEVEL, noSteeperThan } from "./level.ts";
import { locate, standOn, weightsFromAbove, type Footing } from "./locate.ts";

export interface Walk {
  /** The start, each edge that was crossed, and the end. */
  readonly trail: readonly Vec3[];
  readonly end: Footing;
  readonly arrived: boolean;
  /** The triangle that was too steep to step on, if that is what stopped it. */
  readonly barrier?: Triangle;
}

/** The shares of the way, from 0 at the start to 1 at the goal, between which it is over a triangle. */
export function stretchOver(triangle: Triangle, start: Vec3, goal: Vec3): [number, number] {
  const before = weightsFromAbove(triangle, start);
  const after = weightsFromAbove(triangle, goal);
  let [enter, leave] = [0, 1];
  for (const i of [0, 1, 2] as const) {
    // The tolerance makes neighbours overlap by a hair, so no seam has a crack.
    const [w0, w1] = [before[i] + TOLERANCE, after[i] + TOLERANCE];
    if (w0 < 0 && w1 < 0) return [Infinity, -Infinity];
    if (w0 < 0) enter = Math.max(enter, w0 / (w0 - w1));
    if (w1 < 0) leave = Math.min(leave, w0 / (w0 - w1));
  }
  return [enter, leave];
}

/** The triangle that carries the walk farthest on from the share `t`, and how far. */
function onward(mesh: readonly Triangle[], start: Vec3, goal: Vec3, t: number): [Triangle, number] | null {
  let best: [Triangle, number] | null = null;
  for (const triangle of mesh) {
    const [enter, leave] = stretchOver(triangle, start, goal);
    if (enter <= t && leave > (best?.[1] ?? t)) best = [triangle, leave];
  }
  return best;
}

/** Walks straight for the goal, as far as there is floor. `null` if there is none at the start. */
export function walk(floor: readonly Triangle[], start: Vec3, goal: Vec3): Walk | null {
  let end = locate(floor, start);
  if (!end) return null;
  const trail = [end.position];
  for (let t = 0; t < 1;) {
    const next = onward(floor, start, goal, t);
    if (!next) return { trail, end, arrived: false, barrier: onward(LEVEL, start, goal, t)?.[0] };
    t = next[1];
    end = standOn(next[0], along(start, sub(goal, start), t));
    trail.push(end.position);
  }
  return { trail, end, arrived: true };
}

export const startOf = (scene: LessonState): Vec3 => [scene.dial("startX"), 0, scene.dial("startZ")];
export const goalOf = (scene: LessonState): Vec3 => [scene.dial("goalX"), 0, scene.dial("goalZ")];
export const floorOf = (scene: LessonState): Triangle[] => noSteeperThan(scene.dial("steepest"));
export const walkOf = (scene: LessonState): Walk | null =>
  walk(floorOf(scene), startOf(scene), goalOf(scene));
