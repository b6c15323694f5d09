import type { ReactNode } from "react";
import { hull } from "../../../geometry/index.ts";
import { Hull, Marks, Slider } from "../../../index.ts";
import type { Vec3 } from "../../../vector.ts";
import {
  type LessonDefinition,
  type LessonState,
  type LessonStateProps,
  type Preset,
} from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { stagesFor, type Stage } from "./stages.ts";
import { ko } from "./ko.ts";

// prettier-ignore
const CLOUD: readonly Vec3[] = [
  [-2, 0.4, 0.3], [2, 0.2, -0.5], [-0.2, -1.5, -0.6], [0.1, 0.7, -1.5],
  [0.6, -0.5, 1.7], [1.5, -1, 0.1], [-0.4, 1.5, 0.7], [0.1, -0.2, -0.3],
];

// prettier-ignore
const CUBE: readonly Vec3[] = [
  [-1, -1, -1], [1, -1, -1], [-1, 1, -1], [1, 1, -1], [-1, -1, 1], [1, -1, 1], [-1, 1, 1], [1, 1, 1],
  [-0.45, 0.3, 1], [1, 0.3, 0.1], [-0.3, 1, 0.2], [0, 1, 1],
];

/** The start, three stages for each point after the first four, and the end. */
const lastStep = (points: readonly Vec3[]): number => 3 * (points.length - 4) + 1;

const cloud = (description: string, points: readonly Vec3[], step = lastStep(points)): Preset => ({
  description,
  shapes: Object.fromEntries(
    points.map((position, i) => [`p${i + 1}`, { kind: "point", position, color: COLORS.ink, passive: true }]),
  ),
  dials: { step: { label: "Step", value: step, min: 0, max: lastStep(points), step: 1 } },
  view: [0.5, 0.5, 1],
  target: [0, 0, 0],
  distance: 8,
});

export const pointsIn = (scene: LessonState): Vec3[] =>
  Object.keys(scene.preset.shapes).map((id) => scene.shape(id, "point").position);

function stageIn(scene: LessonState): Stage {
  const stages = stagesFor(pointsIn(scene), scene.say);
  return stages[Math.round(scene.dial("step"))] ?? stages.at(-1)!;
}

function Drawing({ scene }: LessonStateProps): ReactNode {
  const { corners, marks } = stageIn(scene);
  return (
    <>
      <Hull id="hull" points={corners} color={COLORS.a} passive />
      <Marks marks={marks} />
    </>
  );
}

/** The slider has a position for each stage that these points take. Its end stays the end as they are dragged. */
function Notes({ scene, set }: LessonStateProps): ReactNode {
  const last = stagesFor(pointsIn(scene), scene.say).length - 1;
  return (
    <Slider
      label={scene.say`Step`}
      min={0}
      max={Math.max(1, last)}
      step={1}
      value={Math.min(scene.dial("step"), last)}
      onChange={(step) => set({ step: step < last ? step : lastStep(pointsIn(scene)) }, true)}
      onChangeEnd={() => set({})}
    />
  );
}

const MOST_FACES = 2 * CLOUD.length - 4;

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    "furthest-point": {
      ...cloud("A tetrahedron among eight points, and the point that is furthest outside it.", CLOUD, 1),
      view: [1, 0.35, 0.3],
    },
    horizon: cloud("The faces that a point can see, and the ring of edges around them.", CLOUD, 5),
    "new-faces": cloud("New faces join a point to each edge of its horizon.", CLOUD, 6),
    finished: cloud("The finished hull of eight points, one of which is inside.", CLOUD),
    coplanar: cloud("A cube's corners, with four more points on its faces and an edge.", CUBE),
    challenge: cloud("Eight points to drag, and their hull.", CLOUD),
  },
  Drawing,
  Notes,
  verdict: (scene) => stageIn(scene).verdict,
  challenge: {
    task: "Drag the points until their hull has as many faces as eight points can give.",
    check(scene) {
      const { corners, faces } = hull({ points: pointsIn(scene) }).surface;
      return faces.length === MOST_FACES
        ? null
        : scene.say`It has ${faces.length} faces on ${corners.length} corners. There can be more.`;
    },
    moral:
      "With V corners and only triangles, a hull has 2V − 4 faces. So its size grows in step with its corners, and no faster.",
  },
};
