import { contact, hull } from "../../../geometry/index.ts";
import type { LessonState } from "../../frame/index.ts";
import { NOISE } from "../../kit/numbers.ts";
import { cornersOf, planesOf, reachInside, type Camera } from "./planes.ts";

export const ASPECT = 1.6;

export function cameraOf(scene: LessonState): Camera {
  const up = Math.tan((scene.dial("fieldOfView") * Math.PI) / 360);
  return { eye: [-3.5, 0, 0], near: 1.2, far: scene.dial("far"), across: ASPECT * up, up };
}

export interface Cull {
  /** For each plane. */
  readonly reaches: readonly number[];
  /** The indices of the planes that have all of the box outside them. */
  readonly failed: readonly number[];
  /** The true signed distance between the box and the frustum. */
  readonly gap: number;
}

export function cull(scene: LessonState): Cull {
  const [camera, box] = [cameraOf(scene), scene.shape("box", "aabb")];
  const reaches = planesOf(camera).map((side) => reachInside(box, side));
  return {
    reaches,
    failed: reaches.flatMap((reach, i) => (reach < -NOISE ? [i] : [])),
    gap: contact(box, hull({ points: cornersOf(camera) })).distance,
  };
}
