import type { ReactNode } from "react";
import { polygon } from "../../../explain/draw.ts";
import type { Hull } from "../../../geometry/index.ts";
import { Marks } from "../../../index.ts";
import type { Vec3 } from "../../../vector.ts";
import type {
  LessonDefinition,
  LessonState,
  LessonStateProps,
  Preset,
  ShapeSpec,
} from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { placed } from "../../kit/corners.ts";
import { hit, miss } from "../../kit/verdicts.ts";
import { crossesItself, isConcave, outlinesMeet } from "./outlines.ts";
import { byEdgeNormals } from "./steps.ts";
import { ko } from "./ko.ts";

type Corners = readonly (readonly [number, number])[];

const flat = (
  label: string,
  corners: Corners,
  [x, y]: readonly [number, number],
  color?: string,
): ShapeSpec => ({
  kind: "hull",
  label,
  color,
  points: corners.map(([across, up]) => [across, up, 0]),
  position: [x, y, 0],
  rotation: [0, 0, 0],
});

// prettier-ignore
const PENTAGON: Corners = [[-1, -1], [0.6, -1.2], [1.2, 0], [0.5, 1.2], [-1.1, 0.7]];
// prettier-ignore
const NOTCHED: Corners = [[-1.2, -1.3], [1.6, -1.3], [-0.4, 0], [1.6, 1.3], [-1.2, 1.3]];
// prettier-ignore
const TRIANGLE: Corners = [[-0.8, 0], [0.7, -0.7], [0.7, 0.7]];

const pair = (description: string, a: ShapeSpec, b: ShapeSpec): Preset => ({
  description,
  shapes: { a, b },
  plane: "xy",
  target: [0, 0, 0],
  distance: 10,
});

const pentagon = flat("A", PENTAGON, [-1, 0]);

const IDS = ["a", "b"] as const;
const outlinesOf = (scene: LessonState): [Vec3[], Vec3[]] => [
  placed(scene.shape("a", "hull")),
  placed(scene.shape("b", "hull")),
];
const axesSayHit = (scene: LessonState): boolean =>
  byEdgeNormals(scene.shape("a", "hull"), scene.shape("b", "hull")).intersects;

/** A `<Hull>` fills in any dent, so a concave polygon's true outline is drawn over it. */
function Drawing({ scene }: LessonStateProps): ReactNode {
  const marks = outlinesOf(scene).flatMap((outline, i) =>
    isConcave(outline) ? [polygon(outline, IDS[i]!)] : [],
  );
  return <Marks marks={marks} />;
}

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    apart: pair(
      "A pentagon and a triangle are apart, and the normal of one edge shows the gap.",
      pentagon,
      flat("B", TRIANGLE, [1.2, 0.9]),
    ),
    overlapping: pair(
      "A triangle's corner is inside a pentagon, and their shadows overlap on every normal.",
      pentagon,
      flat("B", TRIANGLE, [0.4, 0.4]),
    ),
    "other-edges": pair(
      "A pentagon's corner points at a triangle's edge. Only that edge's normal shows the gap.",
      flat("A", [[-1.2, -0.9], ...PENTAGON.slice(1, 4), [-0.5, 0.9]], [-1, 0]),
      flat(
        "B",
        [
          [-0.5, -1.3],
          [0.9, 0],
          [-0.5, 1.3],
        ],
        [1.05, 0],
      ),
    ),
    concave: pair(
      "A triangle sits in the notch of a concave polygon without touching it, yet no axis shows a gap.",
      flat("A", NOTCHED, [-0.7, 0], COLORS.muted),
      flat("B", TRIANGLE, [0.5, 0], COLORS.b),
    ),
    challenge: pair(
      "A pentagon and a triangle, whose corners can be dragged.",
      pentagon,
      flat("B", TRIANGLE, [1.2, 0.9]),
    ),
  },
  method: (a: Hull, b: Hull, { say }, options) => byEdgeNormals(a, b, options, say),
  Drawing,
  marks: false,
  constrain: (wanted, _, before) => (outlinesOf(wanted).some(crossesItself) ? before.values : {}),
  verdict(scene) {
    if (!axesSayHit(scene)) return miss("Separate", "On the normal of one edge, the shadows have a gap.");
    return outlinesMeet(...outlinesOf(scene))
      ? hit("Overlapping", "No edge's normal shows a gap.")
      : miss("False hit", "No edge's normal shows a gap, yet the polygons do not touch.");
  },
  challenge: {
    task: "Drag the corners until the test reports a hit between two polygons that do not touch.",
    check(scene) {
      const outlines = outlinesOf(scene);
      if (outlines.some(crossesItself)) return "An outline crosses itself, so it is no polygon.";
      if (!axesSayHit(scene)) return "An axis still shows a gap.";
      if (outlinesMeet(...outlines)) return "They really do meet, so the test is right.";
      return outlines.some(isConcave) ? null : "Give each polygon some area.";
    },
    moral: "A shadow cannot show a dent. The test answers for the convex hulls, whatever it is given.",
  },
};
