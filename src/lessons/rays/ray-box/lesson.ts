import { raycast } from "../../../geometry/index.ts";
import type { Vec3 } from "../../../vector.ts";
import type { LessonDefinition, Preset, ShapeSpec } from "../../frame/index.ts";
import { NOISE } from "../../kit/numbers.ts";
import { ko } from "./ko.ts";

const BOX = { kind: "aabb", label: "box", center: [0, 0, 0], halfSize: [1, 1, 1] } as const;

const aimed = (origin: Vec3, direction: Vec3, description: string, box: ShapeSpec = BOX): Preset => ({
  description,
  shapes: { ray: { kind: "ray", label: "ray", origin, direction }, box },
  view: [-0.3, 0.18, 1],
});

const SLANT: Vec3 = [6, -3, -2];
const LEVEL: Vec3 = [0.96, 0, -0.28];
/** The step for the slab between the box's top and bottom. */
const Y_SLAB = 3;

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    slabs: aimed([-4, 2, 1.5], SLANT, "A ray is inside all three slabs of a box from t = 3.5 to t = 5.83."),
    miss: aimed(
      [-4, 4, 1.5],
      SLANT,
      "A ray passes over a box. It crosses every slab, but never all at once.",
    ),
    "parallel-inside": {
      ...aimed([-3.4, 0.4, 1], LEVEL, "A level ray runs between the top and bottom of a box, and hits it."),
      step: Y_SLAB,
    },
    "parallel-outside": aimed(
      [-3.4, 1.8, 1],
      LEVEL,
      "A level ray runs above a box, and never enters its y slab.",
    ),
    "own-frame": {
      ...aimed(
        [-3, 1.6, 1],
        [3, -1, -0.6],
        "A ray hits a turned box. Measured along the box's axes, the test is the same.",
        {
          ...BOX,
          kind: "obb",
          halfSize: [1.2, 0.8, 0.8],
          rotation: [0.2, 0.5, 0.4],
        },
      ),
      step: 1,
    },
    challenge: aimed([-4, 2, 1.5], SLANT, "A ray that hits the side of a box."),
  },
  challenge: {
    task: "Start outside all three slabs, and hit the box so that the y slab is the last one entered.",
    check(scene) {
      const [ray, box] = [scene.shape("ray", "ray"), scene.shape("box", "aabb")];
      const within = ray.origin.findIndex(
        (at, i) => Math.abs(at - box.center[i]!) <= box.halfSize[i]! + NOISE,
      );
      if (within >= 0) return scene.say`The ray starts inside the ${"xyz"[within]!} slab.`;
      const hit = raycast(ray, box);
      if (!hit) return "The ray misses.";
      const onWall = (axis: number): boolean =>
        Math.abs(hit.point[axis]! - box.center[axis]!) >= box.halfSize[axis]! - NOISE;
      const side = [0, 2].find(onWall);
      if (side === undefined) return null;
      return onWall(1)
        ? "Two slabs are entered at once, at an edge. Aim within a face."
        : scene.say`The ${"xyz"[side]!} slab is entered last. Which face does the ray hit?`;
    },
    moral: "The slab entered last names the face that is hit, and so gives the normal for free.",
  },
};
