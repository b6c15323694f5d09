import { intersects, sweep, type AABB, type Sphere } from "../../../geometry/index.ts";
import { sub } from "../../../vector.ts";
import { type LessonState, type Verdict } from "../../frame/index.ts";
import { say } from "../../kit/numbers.ts";
import { finding, hit, miss } from "../../kit/verdicts.ts";
import { flySweeping, flyTesting, type Flight } from "./flight.ts";

/** How far the bullet is followed. */
const RANGE = 5;
const MOST_FRAMES = 200;

export interface Shot extends Flight {
  readonly bullet: Sphere;
  readonly wall: AABB;
  readonly step: number;
  /** The length of the stretch on which the bullet's centre must be for a test to find the wall. */
  readonly zone: number;
  readonly swept: boolean;
}

export function shotIn(scene: LessonState): Shot {
  const [bullet, wall] = [scene.shape("bullet", "sphere"), scene.shape("wall", "aabb")];
  const step = scene.dial("speed") / scene.dial("rate");
  const swept = scene.values.swept === 1;
  const frames = Math.min(MOST_FRAMES, Math.ceil(RANGE / step));
  const flight = (swept ? flySweeping : flyTesting)(bullet, wall, [step, 0, 0], frames);
  return { ...flight, bullet, wall, step, swept, zone: 2 * (wall.halfSize[0] + bullet.radius) };
}

export function verdictOf(scene: LessonState): Verdict {
  const { bullet, wall, ends, stopped, swept } = shotIn(scene);
  if (intersects(bullet, wall)) return hit("Inside", "The bullet starts in the wall.");
  if (stopped && swept) return hit("Stopped", say`The sweep of frame ${ends.length} ends it at the wall.`);
  if (stopped) return hit("Caught", say`Frame ${ends.length} ends in the wall.`);
  return sweep(bullet, wall, sub(ends.at(-1) ?? bullet.center, bullet.center))
    ? finding("Tunnelled", "Its path meets the wall, but no frame ends there.")
    : miss("Clear", "Its path does not meet the wall.");
}
