import type { Vec3 } from "../../../vector.ts";
import type { LessonDefinition, Preset } from "../../frame/index.ts";
import { NOISE } from "../../kit/numbers.ts";
import { weightsOfPoint } from "../weightsOfPoint.ts";
import { ko } from "./ko.ts";

/** The step that shows the three sub-triangles with their normals. */
const NORMALS = 3;

const pointAt = (position: Vec3, description: string): Preset => ({
  description,
  shapes: {
    point: { kind: "point", position },
    triangle: { kind: "triangle", a: [-2, 0, 2], b: [3, 0, 2], c: [0, 0, -2] },
  },
  view: [0.25, 0.8, 1],
  zoom: 1.15,
  step: NORMALS,
  dragPlane: "xz",
});

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    inside: pointAt([1.1, 0, 0.8], "A point in a triangle. The normals of all three sub-triangles point up."),
    outside: pointAt([3, 0, 0], "A point beyond edge bc. The sub-triangle on that edge has its normal down."),
    "on-edge": pointAt([1.5, 0, 0], "A point on edge bc. The sub-triangle on that edge has no area."),
    "edge-extension": pointAt([4, 0, 2], "A point in line with edge ab, but past its end."),
    "off-plane": {
      ...pointAt([1.1, 1.5, 0.8], "A point above a triangle. Its foot is inside, but it is not."),
      view: [0.25, 0.5, 1],
      zoom: 0.9,
      step: 2,
      dragPlane: undefined,
    },
    challenge: {
      ...pointAt([1.1, 0, 0.8], "A point in a triangle, to be moved until two normals flip."),
      zoom: 0.85,
    },
  },
  challenge: {
    task: "Keep p in the plane, and make two of the three normals point down.",
    check(scene) {
      const weights = weightsOfPoint(scene);
      if (typeof weights === "string") return weights;
      const flipped = weights.filter((weight) => weight < -NOISE).length;
      if (flipped === 2) return null;
      return flipped === 0
        ? "No normal has flipped yet."
        : "One has flipped. Cross the line of a second edge.";
    },
    moral: "Beyond a corner, p is outside two edges. It can never be outside all three.",
  },
};
