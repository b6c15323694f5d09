import type { Vec3 } from "../../../vector.ts";
import type { LessonDefinition, Preset, ShapeSpec } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { viewDials } from "../../kit/timeline.ts";
import { clipBoxes } from "./clipping.ts";
import { FRAMES } from "./resting.ts";
import { Drawing, Notes, viewOf } from "./views.tsx";
import { ko } from "./ko.ts";

/** Passive, so that no tinted overlap hides the polygon that is being clipped. */
const block = (center: Vec3, halfSize: Vec3, rotation: Vec3, color: string, draggable = true): ShapeSpec => ({
  kind: "obb",
  center,
  halfSize,
  rotation,
  color,
  draggable,
  passive: true,
});

const FLOOR = block([0, -0.2, 0], [1.1, 0.2, 1.1], [0, 0, 0], COLORS.a, false);

const resting = (description: string, points: number): Preset => ({
  description,
  shapes: { floor: FLOOR },
  dials: {
    ...viewDials(24, 0, FRAMES, 4),
    points: { label: "Points", value: points, min: 1, max: 4, step: 1 },
  },
  view: [0.15, 0.3, 1],
  target: [1.3, 0.5, 0],
  subject: [
    [-1.3, -0.4, 1.1],
    [3.9, 0, 0],
    [2.7, 1.9, 0],
  ],
});

const touching = (description: string, box: ShapeSpec, step: number, floor = FLOOR): Preset => ({
  description,
  shapes: { floor, box },
  dials: { step: { label: "Step", value: step, min: 0, max: 5, step: 1 } },
  view: [0.35, 0.8, 1],
  target: [0.2, 0.1, 0],
  distance: 7,
  dragPlane: "xz",
});

const overhanging = block([0.7, 0.28, 0.3], [0.8, 0.3, 0.8], [0, 0.6, 0], COLORS.b);

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    "one-point": resting("A box on a floor that pushes at one point. It rocks from corner to corner.", 1),
    "four-points": resting("The same box on a floor that pushes at four points. It stands.", 4),
    clipping: touching(
      "A box hangs over the edge of a slab, and its bottom face is cut by the slab's sides.",
      overhanging,
      2,
    ),
    clipped: touching(
      "What is left of the bottom face after four cuts, and the four points that are kept.",
      overhanging,
      5,
    ),
    "edge-on-edge": {
      ...touching(
        "Two beams cross edge on edge, and touch at one point.",
        block([0, 0.45, 0], [0.35, 0.35, 1.4], [0, 0, Math.PI / 4], COLORS.b),
        5,
        block([0, -0.5, 0], [1.6, 0.35, 0.35], [Math.PI / 4, 0, 0], COLORS.a, false),
      ),
      view: [0.9, 0.25, 1],
      target: [0, 0, 0],
    },
    challenge: touching(
      "A box on a slab, to be moved and turned.",
      block([0.9, 0.28, 0.5], [1, 0.3, 1], [0, 0.6, 0], COLORS.b),
      5,
    ),
  },
  Drawing,
  Notes,
  grid: false,
  verdict: (scene) => viewOf(scene).verdict,
  challenge: {
    task: "Place the box so that the patch where it touches the slab has eight corners.",
    check(scene) {
      const clipping = clipBoxes(scene.shape("floor", "obb"), scene.shape("box", "obb"));
      if (!clipping) return "No face of one rests on the other.";
      return clipping.touching.length === 8
        ? null
        : scene.say`Corners of the patch so far: ${clipping.touching.length}.`;
    },
    moral:
      "Each cut can add a corner, so two boxes can give eight. Four that span the patch hold the box nearly as well, for half the work.",
  },
};
