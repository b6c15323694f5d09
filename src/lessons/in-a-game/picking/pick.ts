import { raycast, type Ray, type RayHit, type Triangle } from "../../../geometry/index.ts";
import type { LessonState } from "../../frame/index.ts";
import { cameraOf, clickOf, rayThrough } from "./camera.ts";
import { WORLD, type Thing } from "./world.ts";

export interface Hit extends Omit<RayHit, "triangle"> {
  readonly thing: Thing;
  readonly triangle: Triangle;
}

/** Every triangle that the ray meets. The first is the one that is picked. */
export function hitsAlong(ray: Ray): Hit[] {
  const hits: Hit[] = [];
  for (const thing of WORLD) {
    for (const triangle of thing.triangles) {
      const hit = raycast(ray, triangle);
      if (hit) hits.push({ ...hit, thing, triangle });
    }
  }
  return hits.sort((p, q) => p.distance - q.distance);
}

export const hitsOf = (scene: LessonState): Hit[] => hitsAlong(rayThrough(cameraOf(scene), clickOf(scene)));
