import { intersects, ray, raycast, sweep, type AABB, type Sphere } from "../../../geometry/index.ts";
import { sub } from "../../../vector.ts";
import { type LessonState, type Verdict } from "../../frame/index.ts";
import { finding, hit, miss } from "../../kit/verdicts.ts";
import { flySweeping, flyTesting, type Flight } from "./flight.ts";

/** How far the bullet is followed, unless the wall is further. */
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
  const zone = 2 * (wall.halfSize[0] + bullet.radius);
  const range = Math.max(RANGE, wall.center[0] + zone - bullet.center[0]);
  const frames = Math.min(MOST_FRAMES, Math.ceil(range / step));
  const flight = (swept ? flySweeping : flyTesting)(bullet, wall, [step, 0, 0], frames);
  return { ...flight, bullet, wall, step, swept, zone };
}

export function verdictOf(scene: LessonState): Verdict {
  const { bullet, wall, ends, stopped, swept, step } = shotIn(scene);
  if (intersects(bullet, wall)) return hit("Inside", "The bullet starts in the wall.");
  const last = ends.at(-1) ?? bullet.center;
  if (stopped && swept) {
    const t = (last[0] - (ends.at(-2) ?? bullet.center)[0]) / step;
    return hit(
      "Stopped",
      scene.say`The sweep of frame ${ends.length} meets the wall at t = ${t} of its step.`,
    );
  }
  if (stopped) return hit("Caught", scene.say`Frame ${ends.length} ends in the wall.`);
  if (sweep(bullet, wall, sub(last, bullet.center)))
    return finding("Tunnelled", "Its path meets the wall, but no frame ends there.");
  return raycast(ray({ origin: last, direction: [1, 0, 0] }), wall)
    ? finding("On its way", scene.say`After ${ends.length} frames it has not reached the wall.`)
    : miss("Clear", "Its path does not meet the wall.");
}
