import type { LessonDefinition, LessonState, Preset } from "../../frame/index.ts";
import { hull, type Hull } from "../../../geometry/index.ts";
import { cross, dot, normalize, sub, type Vec3 } from "../../../vector.ts";
import { byGjk, differenceOf, flatPair, solidPair } from "../pairs.ts";
import { ko } from "./ko.ts";

/** How far the origin is behind each edge of a flat A − B, least first. Negative if it is outside. */
export function waysOut(scene: LessonState): number[] {
  const difference: Hull = differenceOf(scene.shape("a", "hull"), scene.shape("b", "hull"));
  const { corners, faces } = hull({ points: difference.points.map(([x, y]): Vec3 => [x, y, 0]) }).surface;
  const [face] = faces;
  if (!face) return [];
  const points = face.loop.map((i) => corners[i]!);
  return points
    .map((p, i) => dot(p, normalize(cross(sub(points[(i + 1) % points.length]!, p), face.normal))))
    .sort((x, y) => x - y);
}

const [DEEP, TIE] = [0.5, 0.05];
const atEnd = (preset: Preset): Preset => ({ ...preset, step: "last" });
const flat = flatPair("A polygon grows inside A − B until its nearest edge is on the outline", 0.5, 0.6);

export const lesson: LessonDefinition = {
  translations: { ko },
  method: byGjk,
  presets: {
    flat: { ...flat, step: 7 },
    "way-out": atEnd(flat),
    solid: atEnd(solidPair("A polytope has grown to the nearest face of A − B", [0.6, 0.3, 0.2])),
    challenge: atEnd(flatPair("Two overlapping polygons to place so that two ways out tie", 1.4, 0.6)),
  },
  challenge: {
    task: `Push B at least ${DEEP} into A, to where two different ways out are within ${TIE} of each other.`,
    check(scene) {
      const [best = 0, second = 0] = waysOut(scene);
      if (best < DEEP) return scene.say`The way out is only ${Math.max(best, 0)} long.`;
      return second - best <= TIE ? null : scene.say`The two shortest ways out are ${best} and ${second}.`;
    },
    moral: "Here the least move flips the arrow. The depth changes smoothly, but its direction can jump.",
  },
};
