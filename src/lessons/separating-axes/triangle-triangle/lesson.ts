import { planeFromTriangle } from "../../../geometry/index.ts";
import type { Vec3 } from "../../../vector.ts";
import type { LessonDefinition, Preset, ShapeSpec } from "../../frame/index.ts";
import { isFaceOfA, isFaceOfB, partingAxes } from "../checks.ts";
import { ko } from "./ko.ts";

const triangle = (label: string, a: Vec3, b: Vec3, c: Vec3): ShapeSpec => ({
  kind: "triangle",
  label,
  a,
  b,
  c,
});

/** A level triangle, and an upright one whose lowest corner is at the height `tip`. */
const overAndUnder = (tip: number): Preset["shapes"] => ({
  s: triangle("S", [-2, 0, 1.2], [2, 0, 1.2], [0, 0, -2]),
  t: triangle("T", [0, tip, 0], [1.2, tip + 2, 0], [-1, tip + 2, 0]),
});

const FACE_ON = { view: [0, 0, 1], dragPlane: "xy" } as const;

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    piercing: {
      description: "The tip of one triangle pierces another. They share a segment.",
      shapes: overAndUnder(-0.8),
      view: [0.35, 0.4, 1],
    },
    apart: {
      description: "One triangle is wholly above the plane of the other.",
      shapes: overAndUnder(0.7),
      view: [0.8, 0.28, 1],
    },
    coplanar: {
      description: "Two triangles apart in one plane. None of the usual eleven axes shows the gap.",
      shapes: {
        s: triangle("S", [-2.4, -1, 0], [0.2, -1, 0], [-0.8, 1.4, 0]),
        t: triangle("T", [0.4, 0.3, 0], [2.4, -0.4, 0], [1.8, 1.8, 0]),
      },
      ...FACE_ON,
      zoom: 0.85,
    },
    "coplanar-star": {
      description:
        "Two triangles in one plane form a star. They overlap, with no corner of one in the other.",
      shapes: {
        s: triangle("S", [-1.6, -0.9, 0], [1.6, -0.9, 0], [0, 1.8, 0]),
        t: triangle("T", [-1.6, 0.9, 0], [0, -1.8, 0], [1.6, 0.9, 0]),
      },
      ...FACE_ON,
      zoom: 0.9,
      // The first of the axes within the plane.
      step: 13,
    },
    challenge: {
      description: "One triangle pierces another, and is to be moved clear of it.",
      shapes: overAndUnder(-0.8),
      view: [0.2, 0.4, 1],
      zoom: 0.85,
    },
  },
  challenge: {
    task: "Part the triangles so that each still meets the plane of the other.",
    check(scene) {
      const [s, t] = [scene.shape("s", "triangle"), scene.shape("t", "triangle")];
      if (!planeFromTriangle(s) || !planeFromTriangle(t))
        return "A triangle has collapsed, and has no plane.";
      const parting = partingAxes(s, t);
      if (parting.length === 0) return "They still meet.";
      if (parting.some(isFaceOfA)) return "T is wholly on one side of the plane of S.";
      if (parting.some(isFaceOfB)) return "S is wholly on one side of the plane of T.";
      return null;
    },
    moral: "Neither normal shows this gap. It takes an axis that comes from the edges.",
  },
};
