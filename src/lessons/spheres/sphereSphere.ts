import { contact } from "../../geometry/index.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import type { LessonDefinition, Preset } from "../types.ts";

const pair = (center: Vec3, radius = 0.75): Preset["shapes"] => ({
  a: { kind: "sphere", label: "A", center: [0, 0, 0], radius: 1.25 },
  b: { kind: "sphere", label: "B", center, radius },
});

const view: Vec3 = [0.15, 0.3, 1];

export const lesson: LessonDefinition = {
  presets: {
    apart: {
      description: "Two spheres whose centres are farther apart than their radii reach.",
      shapes: pair([2.8, 0.6, 0]),
      view,
    },
    touching: { description: "Two spheres that share one point.", shapes: pair([1.6, 1.2, 0]), view },
    overlapping: {
      description: "Two spheres whose surfaces cross in a circle.",
      shapes: pair([1.3, 0.4, 0]),
      view: [0.4, 0.3, 1],
    },
    contained: {
      description: "A small sphere wholly inside a large one.",
      shapes: pair([0.5, 0.3, 0], 0.45),
      view,
    },
    challenge: { description: "Two spheres, to be made to touch.", shapes: pair([2.4, 1.6, 0]), view },
  },
  challenge: {
    task: "Make the spheres touch at exactly one point. The arrow keys and the number fields give exact values.",
    check(scene) {
      const { relation } = contact(scene.shape("a"), scene.shape("b"));
      if (relation === "touching") return null;
      return relation === "separate" ? "There is still a gap." : "They overlap: that is more than one point.";
    },
    moral: "Both sides of the comparison are equal, so only ≤ calls this a hit.",
  },
};
