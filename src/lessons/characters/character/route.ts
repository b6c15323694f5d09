import { manifolds, sweep, type Manifold } from "../../../geometry/index.ts";
import { clamp, distance, dot, length, normalize, scale, type Vec3 } from "../../../vector.ts";
import type { LessonState } from "../../frame/index.ts";
import { perRun, type Timeline } from "../../kit/timeline.ts";
import { LEVEL } from "./level.ts";
import { bodyAt, keepSkin, walk, type Rules } from "./mover.ts";

export const FRAMES = 130;
const STRIDE = 0.1;

export interface Footing {
  readonly feet: Vec3;
  /** The way that it wants to go, of length 1 until it is there. */
  readonly wish: Vec3;
  /** The surfaces at hand. */
  readonly contacts: readonly Manifold[];
}

export const rulesOf = (scene: LessonState): Rules => ({
  level: LEVEL,
  skin: scene.dial("skin"),
  leastUp: Math.cos((scene.dial("slope") * Math.PI) / 180),
});

/** Where the character comes to stand if it is let down over a place. */
export function standingAt([x, , z]: Vec3, rules: Rules): Vec3 {
  const above: Vec3 = [clamp(x, -3.6, 3.6), 3, clamp(z, -2.6, 0.6)];
  const { time } = sweep(bodyAt(above), LEVEL, [0, -4, 0])!;
  return keepSkin([above[0], 3 - 4 * time, above[2]], rules);
}

/** A goal may be behind a wall, but not over an open side. */
export const allowedGoal = ([x, y, z]: Vec3): Vec3 => [clamp(x, -3.6, 5.5), y, clamp(z, -5.5, 0.6)];

/** It heads for the goal in each frame, until it gets no further. */
export const runOf = perRun((scene): Timeline<Footing> => {
  const rules = rulesOf(scene);
  const goal = allowedGoal(scene.shape("goal", "point").position);
  const frames: Footing[] = [];
  let feet = standingAt(scene.shape("start", "point").position, rules);
  for (;;) {
    const way: Vec3 = [goal[0] - feet[0], 0, goal[2] - feet[2]];
    const stride = scale(normalize(way), Math.min(STRIDE, length(way)));
    const contacts = manifolds(LEVEL, bodyAt(feet), { margin: 2 * rules.skin });
    // What stands in the way is the first to look at.
    contacts.sort((p, q) => dot(p.normal, stride) - dot(q.normal, stride));
    frames.push({ feet, wish: scale(stride, 1 / STRIDE), contacts });
    const next = walk(feet, stride, rules);
    if (frames.length > FRAMES || distance(next, feet) < 1e-3) return { frames, zero: 0, seconds: 1 / 30 };
    feet = next;
  }
});
