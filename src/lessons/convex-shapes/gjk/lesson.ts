import { explain } from "../../../explain/index.ts";
import { contact } from "../../../geometry/index.ts";
import type { LessonDefinition, LessonState } from "../../frame/index.ts";
import { byGjk, flatPair, hasShrunk, KEEP_SIZE, solidPair } from "../pairs.ts";
import { ko } from "./ko.ts";

/** How many times GJK looks towards the origin. */
export function roundsIn(scene: LessonState): number {
  const { steps } = explain(scene.shape("a"), scene.shape("b"));
  return steps.filter(({ id }) => id?.startsWith("search")).length;
}

const LEAST_GAP = 0.1;
const apart = flatPair("GJK walks through A − B towards the origin, which is outside it", 2.6, 0.7);

export const lesson: LessonDefinition = {
  translations: { ko },
  method: byGjk,
  presets: {
    flat: { ...apart, step: 3 },
    distance: apart,
    overlapping: flatPair("A triangle of support points closes round the origin", 1.1, 0.6),
    solid: solidPair(
      "In space, the simplex ends on the part of A − B that is nearest the origin",
      [2.4, 0.5, 0],
    ),
    "solid-overlapping": solidPair(
      "A tetrahedron of support points closes round the origin",
      [0.6, 0.3, 0.2],
    ),
    sphere: {
      ...apart,
      description: "A polygon and a circle: GJK measures to the centre, and then compares with the radius",
      shapes: { a: apart.shapes.a!, b: { kind: "sphere", label: "B", center: [2.6, 0.7, 0], radius: 0.7 } },
    },
    challenge: flatPair("Two polygons to place so that GJK's first corner is already the nearest", 2.6, 0.7),
  },
  challenge: {
    task: `Keep the shapes at least ${LEAST_GAP} apart, and move B so that GJK stops in its first round.`,
    check(scene) {
      const { distance } = contact(scene.shape("a", "hull"), scene.shape("b", "hull"));
      if (distance < LEAST_GAP) return scene.say`The shapes must be at least ${LEAST_GAP} apart.`;
      if (hasShrunk(scene)) return KEEP_SIZE;
      const rounds = roundsIn(scene);
      return rounds === 1 ? null : scene.say`GJK takes ${rounds} rounds. Where is its first corner, w₁?`;
    },
    moral:
      "The first guess was already the nearest point. That is why engines start from the last frame's direction.",
  },
};
