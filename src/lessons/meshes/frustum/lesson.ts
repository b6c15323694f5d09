import type { Vec3 } from "../../../vector.ts";
import type { LessonDefinition, Preset } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { NOISE } from "../../kit/numbers.ts";
import { finding, hit, miss } from "../../kit/verdicts.ts";
import { cull } from "./cull.ts";
import { Drawing } from "./Drawing.tsx";
import { Notes } from "./Notes.tsx";
import { SIDES } from "./planes.ts";
import { ko } from "./ko.ts";

const SMALL = 0.5;

const FROM_ABOVE = { view: [0, 1, 0.01], projection: "orthographic" } as const;

const seen = (center: Vec3, description: string, halfSize: Vec3 = [SMALL, SMALL, SMALL]): Preset => ({
  description,
  shapes: { box: { kind: "aabb", label: "box", center, halfSize, color: COLORS.a, passive: true } },
  dials: {
    fieldOfView: { label: "Field of view, °", value: 30, min: 15, max: 45, step: 1 },
    far: { label: "Far plane", value: 5, min: 3, max: 6, step: 0.1 },
  },
  view: [-0.12, 1, 0.6],
  target: [0.2, 0, 0],
  // prettier-ignore
  subject: [[-4, 0, 0], [3.6, 0, 0], [1.5, 1.4, -2.5], [-1.6, -0.5, 3.1]],
  dragPlane: "xz",
});

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    "in-view": seen(
      [0.3, 0, 0.7],
      "A box stands within a camera's frustum, on the inner side of all six planes.",
    ),
    culled: seen([-1.6, 0, 2.1], "A box lies wholly outside the frustum's right plane."),
    "partly-in-view": seen([-0.2, 0, 1.65], "A box with its centre outside the frustum reaches into it."),
    "too-far": seen([2.6, 0, 0.7], "A box straight ahead lies beyond the far plane."),
    "large-box": {
      ...seen(
        [2.3, 0, 3.3],
        "A large box by a corner of the frustum passes all six planes, and is outside.",
        [1.6, 0.5, 0.8],
      ),
      ...FROM_ABOVE,
      target: [0.2, 0, 1],
      // prettier-ignore
      subject: [[-4, 0, 0], [4.3, 0, 3], [1.5, 1.4, -2.3], [1.5, 0, 4.9]],
    },
    challenge: {
      ...seen([0.3, 0, 0.7], "A small box, to be placed where the six planes let it through for nothing."),
      ...FROM_ABOVE,
      // prettier-ignore
      subject: [[-4, 0, 0], [3.6, 0, 0], [1.5, 0, -3.2], [1.5, 0, 3.4]],
    },
  },
  Drawing,
  Notes,
  marks: false,
  grid: false,
  verdict(scene) {
    const { failed, gap } = cull(scene);
    if (failed.length > 0)
      return miss("Culled", scene.say`All of the box is outside the ${scene.say(SIDES[failed[0]!]!)} plane.`);
    if (gap <= NOISE) return hit("Drawn", "The box passes all six planes, and meets the frustum.");
    return finding(
      "Drawn for nothing",
      scene.say`The box passes all six planes, yet is ${gap} clear of the frustum.`,
    );
  },
  challenge: {
    task: "Small boxes slip through too. Without enlarging it, put this one outside the frustum, where it passes all six planes.",
    check(scene) {
      if (Math.max(...scene.shape("box", "aabb").halfSize) > SMALL + NOISE)
        return scene.say`Keep each half size within ${SMALL}.`;
      const { failed, gap } = cull(scene);
      if (failed.length > 0)
        return scene.say`The ${scene.say(SIDES[failed[0]!]!)} plane culls it. Try where two planes meet.`;
      return gap > NOISE ? null : "The box meets the frustum, so it is rightly drawn.";
    },
    moral:
      "The room for this mistake shrinks with the box, but it is there at every size. It costs only a draw call.",
  },
};
