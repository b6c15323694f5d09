// What the chapter's scenes share: a move that ends at a point which the reader drags.
import { sub, type Vec3 } from "../../vector.ts";
import { type LessonState, type Preset, type ShapeSpec } from "../frame/index.ts";
import { spot } from "../kit/spot.ts";

export const OUT_OF_PAGE: Vec3 = [0, 0, 1];

export const endAt = (position: Vec3): ShapeSpec => spot("end", position);

export function moveFrom(start: Vec3, scene: LessonState): Vec3 {
  const [x, y, z] = sub(scene.shape("end", "point").position, start);
  return [x, y, scene.preset.plane ? 0 : z];
}

/** A flat picture that reaches so far to each side of the origin, and so far up and down. */
export const flatView = (x: number, y: number): Pick<Preset, "plane" | "target" | "subject"> => ({
  plane: "xy",
  target: [0, 0, 0],
  subject: [
    [-x, -y, 0],
    [x, y, 0],
  ],
});

export const rectangle = ([x, y]: Vec3, [w, h]: Vec3): Vec3[] => [
  [x - w, y - h, 0],
  [x + w, y - h, 0],
  [x + w, y + h, 0],
  [x - w, y + h, 0],
];
