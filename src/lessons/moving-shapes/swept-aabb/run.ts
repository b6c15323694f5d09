import { intersects, type AABB } from "../../../geometry/index.ts";
import { add, distance, sub, type Vec3 } from "../../../vector.ts";
import { type LessonState, type Verdict } from "../../frame/index.ts";
import { NOISE } from "../../kit/numbers.ts";
import { finding, hit, miss } from "../../kit/verdicts.ts";
import { moveFrom } from "../motion.ts";
import { slide, type Leg } from "./slide.ts";

export interface Run {
  readonly box: AABB;
  readonly walls: readonly AABB[];
  readonly move: Vec3;
  readonly legs: readonly Leg[];
}

export function runIn(scene: LessonState): Run {
  const [box, ...walls] = Object.keys(scene.preset.shapes)
    .filter((id) => id !== "end")
    .map((id) => scene.shape(id, "aabb")) as [AABB, ...AABB[]];
  const move = moveFrom(box.center, scene);
  return { box, walls, move, legs: slide(box, walls, move, scene.dial("passes"), scene.dial("skin")) };
}

/** On x and on y, how deep a box at `center` is in the wall. */
const depths = (box: AABB, center: Vec3, wall: AABB): number[] =>
  add(box.halfSize, wall.halfSize)
    .map((reach, i) => reach - Math.abs(sub(center, wall.center)[i]!))
    .slice(0, 2);

export function verdictOf(scene: LessonState): Verdict {
  const { box, walls, legs } = runIn(scene);
  if (walls.some((wall) => depths(box, box.center, wall).every((depth) => depth > NOISE)))
    return hit("Inside", "It starts in a wall, and must be pushed out before it is swept.");
  const [first, second] = legs;
  if (!first?.hit) {
    return walls.some((wall) => intersects(box, wall))
      ? hit("Touching", "It starts on a wall, and does not move into it.")
      : miss("Miss", "The box makes its whole move.");
  }
  const { time, normal } = first.hit;
  if (!second) return hit("Hit", scene.say`At t = ${time}, on the face with the normal ${normal}.`);
  if (second.hit && depths(box, second.to, second.hit.wall).every((depth) => depth <= NOISE))
    return finding("Caught", "Corner meets corner, and the next tile's side stops it.");
  return hit(
    "Slid",
    scene.say`It hits at t = ${time}, and then slides by ${distance(first.to, legs.at(-1)!.to)}.`,
  );
}
