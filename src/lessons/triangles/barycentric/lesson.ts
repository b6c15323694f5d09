import type { Vec3 } from "../../../vector.ts";
import type { LessonDefinition, Preset } from "../../frame/index.ts";
import { weightsOfPoint } from "../weightsOfPoint.ts";
import { ko } from "./ko.ts";

// The triangle's area is 10, so weights are easy to check. Seen face-on, areas look their true size.
const pointAt = (position: Vec3, description: string): Preset => ({
  description,
  shapes: {
    point: { kind: "point", position },
    triangle: { kind: "triangle", a: [0, 0, 0], b: [5, 0, 0], c: [2, 4, 0] },
  },
  view: [0, 0, 1],
  zoom: 1.05,
  dragPlane: "xy",
});

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    areas: pointAt([2.5, 2, 0], "A point cuts a triangle of area 10 into parts of area 2, 3 and 5."),
    colour: pointAt([3.8, 0.6, 0], "A point near corner b takes most of its colour from b."),
    negative: pointAt([5, 2, 0], "A point beyond edge bc, where the weight of a is negative."),
    challenge: {
      ...pointAt([2.5, 2, 0], "A point to be moved to given weights."),
      target: [2.5, 1.5, 0],
      zoom: 0.9,
    },
  },
  grid: false,
  /** Weights mean something only in the triangle's plane, so no key takes a shape out of it either. */
  constrain: ({ values }, id, before) =>
    Object.fromEntries(
      Object.keys(values)
        .filter((name) => name.startsWith(id) && name.endsWith("_z"))
        .map((name) => [name, before.values[name]!]),
    ),
  challenge: {
    task: "Put p where α and β are both 0.6, to within 0.03. First work out what γ must be, and so where to look.",
    check(scene) {
      const weights = weightsOfPoint(scene);
      if (typeof weights === "string") return weights;
      const [alpha, beta] = weights;
      if (Math.abs(alpha - 0.6) <= 0.03 && Math.abs(beta - 0.6) <= 0.03) return null;
      return scene.say`α is ${alpha} and β is ${beta}.`;
    },
    moral: "The weights add up to 1, so γ is about −0.2. Two good weights do not put a point inside.",
  },
};
