import type { Ray, Triangle } from "../../../geometry/index.ts";
import { cross, dot, sub, type Vec3 } from "../../../vector.ts";
import type { LessonDefinition, Preset } from "../../frame/index.ts";
import { mollerTrumbore } from "./method.ts";
import { explainMollerTrumbore } from "./steps.ts";
import { ko } from "./ko.ts";

const aimed = (origin: Vec3, direction: Vec3, description: string): Preset => ({
  description,
  shapes: {
    ray: { kind: "ray", label: "ray", origin, direction },
    triangle: { kind: "triangle", a: [0, 0, 0], b: [5, 0, 0], c: [1, 0, -4] },
  },
  view: [0.05, 0.75, 1],
  target: [2, 0.3, -1.6],
  // The ray's start, the corners of the grid, and room for a crossing beside it.
  // prettier-ignore
  subject: [origin, [-1.4, 0, 0.3], [5.2, 0, 0.5], [6, 0, -4]],
});

const DOWN: Vec3 = [-0.6, -0.8, 0];

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    "own-coordinates": aimed(
      [4.25, 2, -1],
      DOWN,
      "A ray hits a triangle half way along one edge and a quarter of the way along another.",
    ),
    "beta-out": aimed([0.75, 2, -2], DOWN, "A ray crosses a triangle's plane where β is negative."),
    "gamma-out": aimed([5, 1, -2], DOWN, "A ray crosses a triangle's plane where β + γ is above 1."),
    behind: aimed([3.65, 1.2, -1], [0.6, 0.8, 0], "A ray points away from a triangle, so t is negative."),
    grazing: aimed(
      [-1, 0.075, -1],
      [1, -0.02, 0],
      "A ray all but parallel to a triangle hits it, with a determinant near 0.",
    ),
    parallel: aimed([-1, 1, -1], [1, 0, 0], "A ray runs parallel to a triangle, and the determinant is 0."),
    challenge: {
      ...aimed(
        [4.25, 2, -1],
        DOWN,
        "A ray that hits a triangle, to be placed where a shortcut gets it wrong.",
      ),
      view: [0.05, 0.4, 1],
      target: [2.3, 0, -1.6],
    },
  },
  method: (ray: Ray, triangle: Triangle, { say }) => explainMollerTrumbore(ray, triangle, say),
  marks: false,
  grid: false,
  challenge: {
    task: "To put off dividing, a shortcut tests 0 ≤ s · h ≤ det in place of 0 ≤ β ≤ 1. Find a hit that it rejects.",
    check(scene) {
      const [ray, triangle] = [scene.shape("ray", "ray"), scene.shape("triangle", "triangle")];
      if (!mollerTrumbore(ray, triangle)) return "The method finds no hit here.";
      const det = dot(sub(triangle.b, triangle.a), cross(ray.direction, sub(triangle.c, triangle.a)));
      return det < 0 ? null : scene.say`The shortcut agrees, with det = ${det}. Could det be negative?`;
    },
    moral: "From behind, det is negative. The shortcut suits only a renderer that culls back faces anyway.",
  },
};
