import type { LessonDefinition, LessonState, Preset } from "../../frame/index.ts";
import { formatCount } from "../../kit/numbers.ts";
import { boxesAt, crowdOf, MOST_BOXES } from "./crowd.ts";
import { Drawing } from "./Drawing.tsx";
import { Notes, Readout } from "./Notes.tsx";
import { survey } from "./survey.ts";
import { TallyProvider } from "./tally.tsx";
import { ko } from "./ko.ts";

const crowd = (
  description: string,
  count: number,
  length: number,
  width: number,
  broadPhase = 1,
): Preset => ({
  description,
  shapes: {},
  dials: {
    broadPhase: { label: "Use the broad phase", value: broadPhase, min: 0, max: 1, step: 1 },
    count: { label: "Boxes", value: count, min: 2, max: MOST_BOXES, step: 1 },
    length: { label: "Length", value: length, min: 0.1, max: 3, step: 0.05 },
    width: { label: "Width", value: width, min: 0.04, max: 0.6, step: 0.02 },
  },
  view: [0.25, 0.3, 1],
  target: [0, -0.25, 0],
  zoom: 0.62,
});

const MOMENTS = [0, 5, 10, 15];

/** The mean over a few fixed moments, so that the challenge does not come and go as the boxes move. */
function typicalFrame(scene: LessonState): { tested: number; hits: number } {
  const boxes = crowdOf(scene);
  const frames = MOMENTS.map((seconds) => survey(boxesAt(boxes, seconds), true));
  const mean = (key: "tested" | "hits"): number =>
    Math.round(frames.reduce((sum, frame) => sum + frame[key], 0) / frames.length);
  return { tested: mean("tested"), hits: mean("hits") };
}

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    crowd: crowd(
      "300 small boxes tumble about a room. Few of their pairs need an exact test.",
      300,
      0.3,
      0.3,
    ),
    "every-pair": crowd("The same 300 boxes with no broad phase: every pair is tested.", 300, 0.3, 0.3, 0),
    "bounding-boxes": crowd("12 planks, each inside its world-aligned bounding box.", 12, 2.2, 0.3),
    rods: crowd("300 long thin rods, whose bounding boxes are mostly air.", 300, 1.5, 0.08),
    challenge: crowd("A crowd of boxes, to be made as hard as can be for the broad phase.", 100, 0.4, 0.4),
  },
  Drawing,
  Notes,
  Readout,
  Provider: TallyProvider,
  grid: false,
  animate: true,
  challenge: {
    task: "Fool the broad phase: make it order 1,000 exact tests a frame, with fewer than 1 in 20 finding a hit.",
    check(scene) {
      if (scene.dial("broadPhase") !== 1) return "Switch the broad phase on.";
      const { tested, hits } = typicalFrame(scene);
      if (tested < 1000) return scene.say`Tests in a typical frame: only ${formatCount(tested)}.`;
      return 20 * hits < tested
        ? null
        : scene.say`Of ${formatCount(tested)} tests in a typical frame, ${formatCount(hits)} hit: too many.`;
    },
    moral:
      "A slanting needle's bounding box is nearly all air. A broad phase is only as good as its bounds are tight.",
  },
};
