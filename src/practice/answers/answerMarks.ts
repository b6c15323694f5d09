import { arrow, point, thick } from "../../explain/draw.ts";
import { formatNumber } from "../../explain/format.ts";
import type { Mark, Tone } from "../../explain/marks.ts";
import { contact } from "../../geometry/index.ts";
import type { Ray } from "../../geometry/shapes.ts";
import { along, maxAbs, type Vec3 } from "../../geometry/vector.ts";
import { middleOf } from "../search/features.ts";
import type { Scene } from "../search/scene.ts";
import { isVector, type Answer, type Measured } from "./answers.ts";
import { toleranceOf } from "./judge.ts";

/** An answer's point, normal and depth in the scene. What is far outside it, or no number, is left out. */
export function answerMarks(scene: Scene, answer: Answer, tone: Tone, name: string): Mark[] {
  if (typeof answer !== "object" || answer === null) return [];
  const [a, b] = scene.pair;
  const size = 1000 * toleranceOf(scene);
  const isNear = (p: Vec3): boolean => maxAbs(p) <= 8 * size;
  if (isVector(answer)) return isNear(answer) ? [point(answer, tone, name)] : [];

  const { distance, depth, time, normal } = answer as Measured;
  const label = `${name}: ${formatNumber((distance ?? depth ?? time)!)}`;
  const unit = Math.min(1, size / 2);
  const pointer = (from: Vec3, by: number, text?: string): Mark[] =>
    normal && isNear(along(from, normal, by)) ? [arrow(from, along(from, normal, by), tone, text)] : [];
  if (depth !== undefined) {
    // The move that parts them, from the deepest point of b.
    const found = contact(a, b);
    const end = along(found.pointB, found.normal, depth);
    if (normal) return pointer(found.pointB, depth, label);
    return isNear(end) ? [thick(found.pointB, end, tone, label)] : [];
  }
  const at =
    time === undefined
      ? along((a as Ray).origin, (a as Ray).direction, distance!)
      : along(middleOf(a), scene.move!, time);
  return isNear(at) ? [point(at, tone, label), ...pointer(at, unit)] : [];
}
