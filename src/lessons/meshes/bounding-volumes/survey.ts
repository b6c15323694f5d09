import { intersects, triangleMesh, type Hull, type TriangleMesh } from "../../../geometry/index.ts";
import { surrounds } from "../../../geometry/mesh/surrounds.ts";
import type { LessonState } from "../../frame/index.ts";
import { volumesOf, type Volume } from "./volumes.ts";

export const VOLUME_NAMES = ["sphere", "AABB", "OBB", "hull"] as const;

export interface Survey {
  readonly model: TriangleMesh;
  /** In the order of `VOLUME_NAMES`. */
  readonly volumes: readonly (Volume | null)[];
  /** The index of the one that is shown. */
  readonly chosen: number;
  /** What each makes of the ball. */
  readonly answers: readonly ("Ruled out" | "False alarm" | "Inside" | "Hit")[];
}

export function survey(scene: LessonState, { vertices, indices }: TriangleMesh, hull: Hull | null): Survey {
  const radians = (dial: string): number => (scene.dial(dial) * Math.PI) / 180;
  const model = triangleMesh({ vertices, indices, rotation: [0, radians("turn"), radians("climb")] });
  const volumes = volumesOf(model, hull);
  const ball = scene.shape("ball", "sphere");
  const near = intersects(ball, model) ? "Hit" : surrounds(model, ball.center) ? "Inside" : "False alarm";
  return {
    model,
    volumes,
    chosen: Math.min(Math.max(Math.round(scene.dial("volume")), 0), volumes.length - 1),
    answers: volumes.map((volume) => (volume && !intersects(ball, volume) ? "Ruled out" : near)),
  };
}
