import { sweep } from "../../../geometry/index.ts";
import type { Vec3 } from "../../../vector.ts";
import { changed, type LessonDefinition, type Preset, type ShapeSpec } from "../../frame/index.ts";
import { endAt, flatView } from "../motion.ts";
import { castIn } from "./cast.ts";
import { toTriangle } from "./times.ts";
import { Drawing, Notes } from "./views.tsx";
import { ko } from "./ko.ts";

const shapes = (center: Vec3, end: Vec3, target: ShapeSpec): Preset["shapes"] => ({
  ball: { kind: "sphere", label: "ball", center, radius: 0.6 },
  target: { label: target.kind, ...target },
  end: endAt(end),
});

const flat = (description: string, center: Vec3, end: Vec3, target: ShapeSpec): Preset => ({
  description,
  shapes: shapes(center, end, target),
  ...flatView(3.9, 2.7),
});

const dropped = (description: string, draggable: boolean): Preset => ({
  description,
  shapes: shapes([-2.4, 2.6, 0], [1.6, -1.4, 0], {
    kind: "triangle",
    a: [-2.2, 0, 1.6],
    b: [2.6, 0, 1.4],
    c: [-0.2, 0, -2.2],
    draggable,
  }),
  view: [0.1, 0.5, 1],
  target: [0, 0.8, 0],
  distance: 11,
});

const UPRIGHT: ShapeSpec = { kind: "triangle", a: [0, -1.5, 0], b: [2.8, -1.5, 0], c: [0, 1, 0] };
const ROUND: ShapeSpec = { kind: "sphere", label: "rock", center: [0.8, -0.5, 0], radius: 1.1 };

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    plane: flat("A ball falls at a slant, and touches a plane half way.", [-3, 1.6, 0], [3, -2.4, 0], {
      kind: "plane",
      normal: [0, 1, 0],
      distance: -1,
    }),
    sphere: flat("A ball clips a rock that its centre would pass.", [-3, 0.86, 0], [3, 0.86, 0], ROUND),
    face: dropped("A ball lands on the face of a triangle.", true),
    edge: flat("A ball meets a triangle edge-on.", [-3, 0.6, 0], [1.4, -1, 0], UPRIGHT),
    corner: flat("A ball clips a corner of a triangle.", [-3, 1.36, 0], [3, 1.36, 0], UPRIGHT),
    "too-short": flat("A ball heads for a rock, but stops short.", [-3, 0.86, 0], [-1.2, 0.86, 0], ROUND),
    challenge: dropped("A ball that lands on a triangle's face, to be aimed at an edge alone.", false),
  },
  Drawing,
  Notes,
  grid: false,
  challenge: {
    task: "A shortcut sweeps the face and the corners, but not the edges. Find a hit that it misses altogether.",
    check(scene) {
      const { ball, move } = castIn(scene);
      const triangle = scene.shape("target", "triangle");
      if (changed(scene, "target")) return "The triangle has changed: Reset brings it back.";
      const hit = sweep(ball, triangle, move);
      if (!hit) return "The ball misses the triangle.";
      if (hit.time === 0) return "Start clear of the triangle.";
      const { face, corner } = toTriangle(ball, triangle, move);
      if (face! <= 1) return "The test of the face finds this one.";
      return corner! <= 1 ? "The test of a corner finds this one." : null;
    },
    moral: "Without its edges the grown triangle has three open slots, and a ball sinks into them.",
  },
};
