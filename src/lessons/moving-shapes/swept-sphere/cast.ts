import type { Plane, Sphere, Triangle } from "../../../geometry/index.ts";
import type { Vec3 } from "../../../vector.ts";
import { seen, type LessonState } from "../../frame/index.ts";
import { moveFrom } from "../motion.ts";

export interface Cast {
  readonly ball: Sphere;
  readonly target: Plane | Sphere | Triangle;
  readonly move: Vec3;
}

export function castIn(scene: LessonState): Cast {
  const ball = seen(scene, "ball", "sphere");
  return { ball, target: seen<Cast["target"]["kind"]>(scene, "target"), move: moveFrom(ball.center, scene) };
}
