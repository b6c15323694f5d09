import { intersects } from "../../../geometry/index.ts";
import { distance, type Vec3 } from "../../../vector.ts";
import type { LessonDefinition, Preset } from "../../frame/index.ts";
import { NOISE } from "../../kit/numbers.ts";
import { ko } from "./ko.ts";

const pair = (center: Vec3, radius = 0.75): Preset["shapes"] => ({
  a: { kind: "sphere", label: "A", center: [0, 0, 0], radius: 1.25 },
  b: { kind: "sphere", label: "B", center, radius },
});

const view: Vec3 = [0, 0.25, 1];

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    apart: {
      description: "Two spheres whose centres are farther apart than their radii reach.",
      shapes: pair([2.8, 0.6, 0]),
      view,
    },
    touching: { description: "Two spheres that share one point.", shapes: pair([1.6, 1.2, 0]), view },
    overlapping: {
      description: "Two spheres whose surfaces cross in a circle.",
      shapes: pair([1.5, 0, 0]),
      view: [0.3, 0.25, 1],
    },
    contained: {
      description: "A small sphere wholly inside a large one.",
      shapes: pair([-0.6, 0, 0], 0.5),
      view,
    },
    "no-square-root": {
      description: "Two spheres whose squared distance, 5, is enough to show that they are apart.",
      shapes: pair([2, 1, 0]),
      view,
      step: 2,
    },
    challenge: {
      description: "Two spheres, to be placed where a faulty test gets them wrong.",
      shapes: pair([2.4, 1.6, 0]),
      view,
    },
  },
  challenge: {
    task: "A hasty test squares each radius before adding them. Place the spheres where its answer is wrong.",
    check(scene) {
      const [a, b] = [scene.shape("a", "sphere"), scene.shape("b", "sphere")];
      if (!intersects(a, b)) return "They are apart, and the hasty test says so too.";
      const hasty = distance(a.center, b.center) ** 2 <= a.radius ** 2 + b.radius ** 2 + NOISE;
      return hasty ? "They overlap so deeply that even the hasty test notices." : null;
    },
    moral:
      "They meet, and it says they do not. It drops twice the product of the radii: add first, then square.",
  },
};
