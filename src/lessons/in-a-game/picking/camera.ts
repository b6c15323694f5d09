import { ray, type Ray } from "../../../geometry/index.ts";
import { unit } from "../../../geometry/vector.ts";
import { along, cross, dot, sub, type Vec3 } from "../../../vector.ts";
import type { LessonState } from "../../frame/index.ts";

export const WIDTH = 320;
export const HEIGHT = 200;

export type Pixel = readonly [px: number, py: number];

/** The player's camera: a point, three unit vectors at right angles, and tan(field of view / 2). */
export interface Camera {
  readonly eye: Vec3;
  readonly forward: Vec3;
  readonly right: Vec3;
  readonly up: Vec3;
  readonly halfHeight: number;
}

const TARGET: Vec3 = [0, 0.75, 0];
const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** The player walks on a circle, and keeps looking at its middle. */
export function cameraOf(scene: LessonState): Camera {
  const angle = radians(scene.dial("walk"));
  const eye: Vec3 = [-6 * Math.cos(angle), 3.25, 6 * Math.sin(angle)];
  const forward = unit(sub(TARGET, eye))!;
  const right = unit(cross(forward, [0, 1, 0]))!;
  const halfHeight = Math.tan(radians(scene.dial("fieldOfView")) / 2);
  return { eye, forward, right, up: cross(right, forward), halfHeight };
}

export const clickOf = (scene: LessonState): Pixel => [scene.dial("pixelX"), scene.dial("pixelY")];

/** The way from the eye to a pixel, on a screen that stands 1 ahead. */
export function towards(camera: Camera, [px, py]: Pixel): Vec3 {
  const x = (2 * px) / WIDTH - 1;
  const y = 1 - (2 * py) / HEIGHT; // Pixels count downwards.
  const halfWidth = camera.halfHeight * (WIDTH / HEIGHT);
  const across = along(camera.forward, camera.right, x * halfWidth);
  return along(across, camera.up, y * camera.halfHeight);
}

export function rayThrough(camera: Camera, pixel: Pixel): Ray {
  return ray({ origin: camera.eye, direction: towards(camera, pixel) });
}

/** The reverse, as a renderer does it: the pixel at which a point ahead of the eye appears. */
export function pixelAt({ eye, forward, right, up, halfHeight }: Camera, p: Vec3): Pixel {
  const offset = sub(p, eye);
  const pixelsPerUnit = HEIGHT / (2 * halfHeight * dot(offset, forward));
  return [WIDTH / 2 + dot(offset, right) * pixelsPerUnit, HEIGHT / 2 - dot(offset, up) * pixelsPerUnit];
}

/** The dials for a click at the nearest whole pixel of the screen. */
export const clickAt = ([px, py]: Pixel): Record<string, number> => ({
  pixelX: Math.min(WIDTH, Math.max(0, Math.round(px))),
  pixelY: Math.min(HEIGHT, Math.max(0, Math.round(py))),
});
