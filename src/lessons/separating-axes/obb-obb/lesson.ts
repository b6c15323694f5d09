import type { Vec3 } from "../../../vector.ts";
import type { LessonDefinition, Preset, ShapeSpec } from "../../frame/index.ts";
import { isFaceOfA, isFaceOfB, partingAxes, tooThin } from "../checks.ts";
import { ko } from "./ko.ts";

const box = (label: string, center: Vec3, halfSize: Vec3, rotation: Vec3): ShapeSpec => ({
  kind: "obb",
  label,
  center,
  halfSize,
  rotation,
});

/** 45°, which turns an edge of a square post to where a face was. */
const TURN = 0.785;

/** An upright post, and a level beam that passes it with its centre at `x`. */
const postAndBeam = (x: number, roll = TURN): Preset["shapes"] => ({
  a: box("A", [-1, 0, 0], [0.5, 1.5, 0.5], [0, TURN, 0]),
  b: box("B", [x, 0, 0], [0.5, 0.5, 1.5], [0, 0, roll]),
});

// Nearly along the gap, so that it shows, yet enough to one side to see the plane in it.
const camera = { view: [-0.2, 0.36, 1], target: [0, -0.2, 0], zoom: 1.04 } as const;

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    "edge-edge": {
      description:
        "A beam passes a post, edge across edge. Their shadows overlap on all six face axes, and part only on the axis at right angles to both edges.",
      shapes: postAndBeam(1),
      ...camera,
    },
    "face-axis": {
      description: "A corner of B points at a face of A, and that face's normal shows the gap.",
      shapes: {
        a: box("A", [-1.2, 0, 0], [0.6, 1, 0.9], [0, 0, 0.2]),
        b: box("B", [1.2, 0.5, 0], [0.8, 0.6, 0.6], [0.3, 0.6, 0.8]),
      },
      view: [0.15, 0.3, 1],
      zoom: 1.1,
    },
    "parallel-edges": {
      description: "Two upright boxes. Their upright edges are parallel, so that pair gives no axis.",
      shapes: {
        a: box("A", [-1.3, 0, 0], [0.7, 1, 0.7], [0, 0.2, 0]),
        b: box("B", [1.3, 0, 0], [0.7, 1, 0.7], [0, 0.9, 0]),
      },
      view: [0.25, 0.5, 1],
      step: 12,
    },
    overlapping: {
      description: "The beam has cut into the post, and none of the fifteen axes shows a gap.",
      shapes: postAndBeam(0),
      ...camera,
      view: [-0.45, 0.25, 1],
    },
    challenge: {
      description: "A beam passes a post with a flat face towards it.",
      shapes: postAndBeam(0.8, 0),
      ...camera,
    },
  },
  challenge: {
    task: "Move and turn the boxes until they are apart, and none of the six face axes shows it.",
    check(scene) {
      const [a, b] = [scene.shape("a", "obb"), scene.shape("b", "obb")];
      const parting = partingAxes(a, b);
      if (parting.length === 0) return "They meet. Draw them apart a little.";
      const owner = parting.some(isFaceOfA) ? "A" : parting.some(isFaceOfB) ? "B" : null;
      if (owner)
        return scene.say`A face axis of ${owner} shows the gap. Bring an edge, not a face, near the other box.`;
      return tooThin(a, b);
    },
    moral: "A test of the six face axes alone would report a collision here.",
  },
};
