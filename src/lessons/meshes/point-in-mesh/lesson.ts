import type { Vec3 } from "../../../vector.ts";
import type { LessonDefinition, Preset } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { finding, hit, miss } from "../../kit/verdicts.ts";
import { countIn } from "./count.ts";
import { zeroWeights } from "./crossings.ts";
import { Drawing, Notes } from "./parts.tsx";
import { ko } from "./ko.ts";

const from = (origin: Vec3, direction: Vec3, description: string, hole = 0): Preset => ({
  description,
  shapes: { ray: { kind: "ray", label: "p", origin, direction, color: COLORS.a, passive: true } },
  dials: { hole: { label: "Take out the right-hand wall", value: hole, min: 0, max: 1, step: 1 } },
  // From the right the walls show best, but there the mesh would hide a point on its left.
  view: [origin[0] < -2.5 ? 0.3 : 0.7, 0.25, 1],
  target: [0, 0, 0],
  // prettier-ignore
  subject: [[-3.7, 0.8, 0.3], [3.5, 0, 0], [0, 2.2, 0], [2.5, -1.8, 0.8]],
  dragPlane: "xy",
});

const RIGHT: Vec3 = [1, 0, 0];
const IN_LEFT_ARM: Vec3 = [-2, 0.9, 0];

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    inside: from(IN_LEFT_ARM, RIGHT, "A ray from a point inside a U-shaped mesh crosses it three times."),
    outside: from([-3.4, 0.9, 0], RIGHT, "A ray from a point outside a U-shaped mesh crosses it four times."),
    edge: from(
      [1.4, 0, 0],
      RIGHT,
      "A ray from inside leaves through the edge between two triangles, and hits both.",
    ),
    corner: from(
      [-2, 0.5, 0],
      [1, 1, -0.8],
      "A ray from inside leaves through a corner, and hits every triangle there.",
    ),
    graze: from([-3.4, 0.6, 0], [1, 1, 0], "A ray from outside only touches an edge of the mesh."),
    hole: from(IN_LEFT_ARM, RIGHT, "A ray from inside leaves through a hole, where nothing counts it.", 1),
    challenge: from(
      IN_LEFT_ARM,
      [0, 1, 0],
      "A mesh with a hole, and a point to put where the count is wrong.",
      1,
    ),
  },
  Drawing,
  Notes,
  marks: false,
  grid: false,
  verdict(scene) {
    const { hits, says, truth } = countIn(scene);
    if (truth === "on the surface")
      return finding("On the surface", "The point is neither inside nor outside.");
    const count = says === "inside" ? scene.say`${hits.length} is odd` : scene.say`${hits.length} is even`;
    if (says !== truth)
      return finding(
        "Miscounted",
        scene.say`${count}, which says ${scene.say(says)}. But the point is ${scene.say(truth)}.`,
      );
    return says === "inside" ? hit("Inside", `${count}.`) : miss("Outside", `${count}.`);
  },
  challenge: {
    task: "Fool the count the other way: make it call an outside point inside, with a ray that touches no edge.",
    check(scene) {
      const { hits, says, truth } = countIn(scene);
      if (truth !== "outside") return scene.say`The point is ${scene.say(truth)}.`;
      if (hits.some((each) => zeroWeights(each) > 0)) return "The ray touches an edge.";
      return says === "inside" ? null : scene.say`The count is ${hits.length}, which rightly says outside.`;
    },
    moral:
      "One hole spoils the count for points anywhere, however far off. The winding number is hardly moved.",
  },
};
