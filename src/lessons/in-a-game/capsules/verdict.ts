import { point, sweep, type Shape } from "../../../geometry/index.ts";
import { unit } from "../../../geometry/vector.ts";
import { add, distance, length, scale, sub, type Vec3 } from "../../../vector.ts";
import type { LessonState, Verdict } from "../../frame/index.ts";
import { NOISE } from "../../kit/numbers.ts";
import { finding, hit, miss } from "../../kit/verdicts.ts";
import { goalOf, moveAndSlide, moveOf, RADIUS, wallsOf, wishOf } from "./move.ts";

const ABOVE_KERBS: Vec3 = [0, RADIUS, 0];
const NUDGE = 0.05;

/** Whether the straight way between two places on the floor leads through a wall. */
export function crosses(walls: readonly Shape[], from: Vec3, to: Vec3): boolean {
  const middle = point({ position: add(from, ABOVE_KERBS) });
  return walls.some((wall) => sweep(middle, wall, sub(to, from)));
}

export function verdictOf(scene: LessonState): Verdict {
  const { trail } = moveOf(scene);
  const [walls, wish, feet] = [wallsOf(scene), wishOf(scene), trail.at(-1)!];
  if (trail.slice(1).some((to, i) => crosses(walls, trail[i]!, to))) {
    const detail = scene.say`A step of ${length(wish) / (trail.length - 1)} has carried it through a wall.`;
    return finding("Tunnelled", detail);
  }
  const short = distance(feet, goalOf(scene));
  if (short < NOISE) return miss("Free", "It reaches the goal.");

  // One more small step tells what the walls are doing to it now.
  const onward = moveAndSlide(feet, scale(unit(wish) ?? wish, NUDGE), 1, RADIUS, walls);
  if (distance(feet, onward.trail[1]!) < NUDGE / 100)
    return hit("Stopped", scene.say`Nothing is left of its steps. It ends ${short} from the goal.`);
  const heldUp = [...onward.pushes.values()].some(({ normal }) => normal[1] > NOISE);
  if (feet[1] > NOISE && !heldUp)
    return miss("Falling", scene.say`Nothing is under its feet, ${feet[1]} above the floor.`);
  if (onward.pushes.size === 0)
    return miss("Deflected", scene.say`It has slid clear, and ends ${short} from the goal.`);
  if (feet[1] > NOISE) return hit("Stepped up", scene.say`Its feet are ${feet[1]} above the floor.`);
  return hit("Sliding", "It keeps the part of each step that runs along the wall.");
}
