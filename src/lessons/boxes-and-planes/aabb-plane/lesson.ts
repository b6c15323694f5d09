import { intersects } from "../../../geometry/index.ts";
import type { Vec3 } from "../../../vector.ts";
import { signedDistance } from "../../foundations/measures.ts";
import { changed, type LessonDefinition, type Preset } from "../../frame/index.ts";
import { ko } from "./ko.ts";

const SLOPE: Vec3 = [-0.6, 0.8, 0];
const CORNER_FIRST: Vec3 = [-0.48, 0.8, -0.36];

const over = (normal: Vec3, distance: number): Preset["shapes"] => ({
  box: { kind: "aabb", label: "box", center: [0, 1, 0], halfSize: [1, 0.75, 0.5] },
  plane: { kind: "plane", label: "plane", normal, distance },
});

// Both views lie low over their plane, so that a gap shows.
const overSlope: Vec3 = [0.3, 0.42, 1];
const overCorner: Vec3 = [-0.6, 0.35, 1];

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    apart: {
      description: "A box whose centre is farther from a plane than its projected radius.",
      shapes: over(SLOPE, -1.2),
      view: overSlope,
    },
    "projected-radius": {
      description: "The walk from a box's centre to the corner that is nearest to a plane.",
      shapes: over(CORNER_FIRST, -0.8),
      view: overCorner,
      step: 3,
    },
    crossing: {
      description: "A plane that cuts an edge off a box.",
      shapes: over(SLOPE, 0.1),
      view: [0.2, 0.5, 1],
    },
    "touching-corner": {
      description: "A box that touches a plane with one corner.",
      shapes: over(CORNER_FIRST, -0.46),
      view: overCorner,
    },
    level: {
      description: "A box above a level plane, where the projected radius is just its half height.",
      shapes: over([0, 1, 0], -0.5),
      view: [0.4, 0.28, 1],
    },
    challenge: {
      description: "A box above a level plane, which is to be tilted.",
      shapes: over([0, 1, 0], -0.5),
      view: [0.3, 0.3, 1],
    },
  },
  challenge: {
    task: "No half size of this box is more than 1. Make the plane meet it while staying 1.1 or more from its centre.",
    check(scene) {
      if (changed(scene, "box_halfSize")) return "Keep the box's size: Reset brings it back.";
      const [box, plane] = [scene.shape("box", "aabb"), scene.shape("plane", "plane")];
      const away = Math.abs(signedDistance(plane, box.center));
      if (away < 1.1) return scene.say`The plane is only ${away} from the centre.`;
      return intersects(box, plane) ? null : "They are apart. Drag the tip of the normal, and watch r.";
    },
    moral: "On a slant, the half sizes add up. The projected radius can reach 1.35, half the diagonal.",
  },
};
