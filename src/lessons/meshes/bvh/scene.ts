import type { Ray } from "../../../geometry/index.ts";
import type { LessonState } from "../../frame/index.ts";
import { DEEPEST } from "./cases.ts";

export const levelOf = (scene: LessonState): number =>
  Math.min(Math.max(Math.round(scene.dial("level")), 0), DEEPEST);

/** `null` in a case that only builds the tree. */
export const rayOf = (scene: LessonState): Ray | null =>
  "ray" in scene.preset.shapes ? scene.shape("ray", "ray") : null;
