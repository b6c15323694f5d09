import type { Plane, Sphere, Triangle } from "../../../geometry/index.ts";
import type { Vec3 } from "../../../vector.ts";
import type { LessonState } from "../../frame/index.ts";
import { moveFrom } from "../motion.ts";

export interface Cast {
  readonly ball: Sphere;
  readonly target: Plane | Sphere | Triangle;
  readonly move: Vec3;
}

export function castIn(scene: LessonState): Cast {
  const ball = scene.shape("ball", "sphere");
  return { ball, target: scene.shape<Cast["target"]["kind"]>("target"), move: moveFrom(ball.center, scene) };
}
