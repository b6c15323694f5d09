import { contact, intersects, overlapOnAxis } from "../../../geometry/index.ts";
import { Dials, type LessonDefinition, type Preset, type ShapeSpec } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { finding, miss } from "../../kit/verdicts.ts";
import { tooThin } from "../checks.ts";
import { gapOnAxis } from "./gapOnAxis.ts";
import { axisOf, TurningAxis } from "./TurningAxis.tsx";
import { ko } from "./ko.ts";

// As one body they are not tested against each other, so the figure gives nothing away.
const plank = (label: "A" | "B", x: number, turn: number): ShapeSpec => ({
  kind: "obb",
  label,
  color: label === "A" ? COLORS.a : COLORS.b,
  body: "planks",
  center: [x, 0, 0],
  halfSize: [0.4, 0.25, 1.2],
  rotation: [0, turn, 0],
});

const fromAbove = (description: string, a: ShapeSpec, b: ShapeSpec, angle: number): Preset => ({
  description,
  shapes: { a, b },
  dials: { angle: { label: "Angle of the axis (°)", value: angle, min: -90, max: 90, step: 1 } },
  view: [0, 1, 0.001],
  target: [0, 0, 0.3],
  zoom: 0.85,
  projection: "orthographic",
  dragPlane: "xz",
});

const [left, right] = [plank("A", -1.05, 0.785), plank("B", 1.05, 1)];

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    gap: fromAbove("Two boxes from above. Their shadows on a slanting axis leave a gap.", left, right, 45),
    "wrong-axis": fromAbove(
      "The same boxes. On the line through their centres the shadows overlap, though the boxes are apart.",
      left,
      right,
      0,
    ),
    overlapping: fromAbove(
      "Two boxes that overlap, and so do their shadows at every angle.",
      plank("A", -0.6, 0.785),
      plank("B", 0.6, -0.3),
      20,
    ),
    challenge: fromAbove(
      "Two boxes that nearly touch, and an axis that does not show it yet.",
      plank("A", -0.9, -0.95),
      plank("B", 0.8, -0.65),
      30,
    ),
  },
  Drawing: TurningAxis,
  Notes: Dials,
  grid: false,
  verdict(scene) {
    const [a, b, axis] = [scene.shape("a", "obb"), scene.shape("b", "obb"), axisOf(scene)];
    return overlapOnAxis(a, b, axis)
      ? finding("No gap", "The shadows meet on this axis, which proves nothing.")
      : miss("Gap", scene.say`The shadows are ${gapOnAxis(a, b, axis)} apart, so the boxes cannot meet.`);
  },
  /** The boxes stay flat on the table. */
  constrain(wanted, id) {
    const [x, , z] = wanted.shape(id, "obb").axes[0];
    return {
      [`${id}_center_y`]: 0,
      [`${id}_rotation_x`]: 0,
      [`${id}_rotation_y`]: Number(Math.atan2(-z, x).toFixed(3)),
      [`${id}_rotation_z`]: 0,
    };
  },
  challenge: {
    task: "Turn the axis until it shows a gap, with the boxes no more than 0.25 apart. Guess the angle first.",
    check(scene) {
      const [a, b] = [scene.shape("a", "obb"), scene.shape("b", "obb")];
      if (intersects(a, b)) return "The boxes meet, so no axis can show a gap. Part them a little.";
      if (contact(a, b).distance > 0.25) return "The boxes are too far apart. Bring them closer.";
      if (overlapOnAxis(a, b, axisOf(scene))) return "The shadows overlap. Which side faces the other box?";
      return tooThin(a, b);
    },
    moral: "Few angles work, but the normal of some side is always among them.",
  },
};
