import { TOLERANCE } from "../../../geometry/precision.ts";
import { cross, distance, length, scale, type Vec3 } from "../../../vector.ts";
import type { LessonDefinition, Preset } from "../../frame/index.ts";
import { ko } from "./ko.ts";

const secondIs = (normal: Vec3, distance: number): Preset["shapes"] => ({
  a: { kind: "plane", label: "A", normal: [0, 1, 0], distance: 0.5 },
  b: { kind: "plane", label: "B", normal, distance },
});

const low: Vec3 = [0.3, 0.2, 1];

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    crossing: {
      description: "Two planes that cross in a line.",
      shapes: secondIs([0.8, 0.6, 0], 0.7),
      view: [0.35, 0.3, 1],
      zoom: 0.7,
    },
    parallel: { description: "Two parallel planes, 1.5 apart.", shapes: secondIs([0, 1, 0], 2), view: low },
    coincident: {
      description: "One plane written in two ways, with opposite normals.",
      shapes: secondIs([0, -1, 0], -0.5),
      view: [0.3, 0.35, 1],
    },
    "opposite-normals": {
      description: "Two planes with the same d and opposite normals, on either side of the origin.",
      shapes: secondIs([0, -1, 0], 0.5),
      view: low,
    },
    challenge: {
      description: "Two crossing planes, whose line is to be sent far away.",
      shapes: secondIs([0.6, 0.8, 0], 1),
      view: [0, 0.2, 1],
      zoom: 0.75,
    },
  },
  challenge: {
    task: "Keep both planes within 2 of the origin, but make them cross in a line that is more than 10 from it.",
    check(scene) {
      const [a, b] = [scene.shape("a", "plane"), scene.shape("b", "plane")];
      if (Math.max(Math.abs(a.distance), Math.abs(b.distance)) > 2)
        return "A plane is more than 2 from the origin.";
      const sine = length(cross(a.normal, b.normal));
      if (sine <= TOLERANCE) return "They are parallel, so there is no line. Tilt one a little.";
      const away = distance(scale(b.normal, a.distance), scale(a.normal, b.distance)) / sine;
      return away > 10 ? null : scene.say`The line is ${away} from the origin.`;
    },
    moral:
      "They look parallel here, and still they cross. Halve the angle and the line is about twice as far.",
  },
  grid: false,
};
