import type { Vec3 } from "../../../vector.ts";
import type { LessonDefinition, Preset } from "../../frame/index.ts";
import { isFaceOfA, isFaceOfB, partingAxes, tooThin } from "../checks.ts";
import { ko } from "./ko.ts";

const crateAnd = (center: Vec3, halfSize: Vec3, rotation: Vec3): Preset["shapes"] => ({
  a: { kind: "aabb", label: "A", center: [0, 0, 0], halfSize: [1, 1, 1] },
  b: { kind: "obb", label: "B", center, halfSize, rotation },
});

const PLANK: Vec3 = [1.4, 0.3, 0.7];

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    "aabb-face": {
      description: "A tilted plank beside a crate. Their shadows part on the world's x axis.",
      shapes: crateAnd([2.9, 0.3, 0], PLANK, [0.3, 0.2, 0.6]),
      view: [0.15, 0.3, 1],
    },
    "obb-face": {
      description: "The plank leans over the crate's edge. Only the plank's own face normal shows the gap.",
      shapes: crateAnd([1.6, 1.6, 0], PLANK, [0, 0, -0.785]),
      view: [0.1, 0.2, 1],
      zoom: 0.85,
    },
    "edge-axis": {
      description: "A rod slants past the crate, edge across edge. No face axis shows the gap.",
      shapes: crateAnd([0, 1.6, 1.6], [0.3, 1.7, 0.3], [-0.785, 0.785, 0]),
      view: [-1, 0.45, -0.2],
      zoom: 0.85,
    },
    "no-axis": {
      description: "The crate's edge has cut into the plank, and no axis shows a gap.",
      shapes: crateAnd([0.95, 0.95, 0], PLANK, [0, 0, -0.785]),
      view: [0.2, 0.25, 1],
      zoom: 0.85,
    },
    challenge: {
      description: "A tilted plank, well clear of a crate.",
      shapes: crateAnd([3, 0, 0], PLANK, [0, 0, 0.6]),
      view: [0.1, 0.25, 1],
      zoom: 0.85,
    },
  },
  challenge: {
    task: "Place B so that its shadow overlaps A’s on x, y and z, while one of its own faces shows a gap.",
    check(scene) {
      const [a, b] = [scene.shape("a", "aabb"), scene.shape("b", "obb")];
      const parting = partingAxes(a, b);
      if (parting.length === 0) return "They meet. Draw them apart a little.";
      if (parting.some(isFaceOfA)) return "A world axis shows the gap. Try B’s flat side near an edge of A.";
      if (!parting.some(isFaceOfB)) return "Only an edge axis shows the gap. Turn a face of B towards A.";
      return tooThin(a, b);
    },
    moral: "The AABB around B hits A, and B does not. A bounding box can only say “maybe”.",
  },
};
