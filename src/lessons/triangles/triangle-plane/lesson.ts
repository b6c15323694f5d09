import type { Vec3 } from "../../../vector.ts";
import { changed, type LessonDefinition, type Preset } from "../../frame/index.ts";
import { finding } from "../../kit/verdicts.ts";
import { planeThrough } from "./planeThrough.ts";
import { Winding } from "./Winding.tsx";
import { ko } from "./ko.ts";

const A: Vec3 = [-1, 1, 1];
const B: Vec3 = [2, 1, 1];
const C: Vec3 = [-1, 1, -1];

const corners = (description: string, b: Vec3, c: Vec3): Preset => ({
  description,
  shapes: { triangle: { kind: "triangle", a: A, b, c } },
  view: [0.2, 0.7, 1],
  target: [0.2, 1, 0.4],
  zoom: 0.95,
});

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    anticlockwise: corners("Seen from above, the corners run anticlockwise, and the normal points up.", B, C),
    clockwise: corners("The same triangle with b and c swapped. Its normal points down.", C, B),
    collinear: corners("Three corners in a line, which have no normal and no one plane.", B, [1, 1, 1]),
    challenge: {
      ...corners("A level triangle whose normal points up.", B, C),
      target: [0.4, 1, 1],
      zoom: 0.8,
    },
  },
  Drawing: Winding,
  grid: false,
  verdict(scene) {
    const { a, b, c } = scene.shape("triangle", "triangle");
    const plane = planeThrough(a, b, c);
    return plane
      ? finding("One plane", scene.say`n = ${plane.n}, d = ${plane.d}, area ${plane.area}.`)
      : finding("No normal", "The corners are in a line: the cross product is zero.");
  },
  challenge: {
    task: "Move only c, until the normal points down, within 15°. Hold Shift to drag at one height.",
    check(scene) {
      const { a, b, c } = scene.shape("triangle", "triangle");
      if (changed(scene, "triangle_a", "triangle_b")) return "a or b has moved. Reset, and move only c.";
      const plane = planeThrough(a, b, c);
      if (!plane) return "The corners are in a line, so there is no normal. Keep going.";
      const degrees = (Math.acos(Math.max(-1, Math.min(1, -plane.n[1]))) * 180) / Math.PI;
      return degrees > 15 ? scene.say`The normal is ${degrees}° from straight down.` : null;
    },
    moral: "With c across the line ab, the same three names run the other way round.",
  },
};
