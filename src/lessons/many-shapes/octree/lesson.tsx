import { Fragment, type ReactNode } from "react";
import { segment, thin } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { edgesOfBox } from "../../../geometry/box.ts";
import { aabb } from "../../../geometry/index.ts";
import { Marks } from "../../../index.ts";
import { along, type Vec3 } from "../../../vector.ts";
import {
  changed,
  Dials,
  type LessonDefinition,
  type LessonState,
  type LessonStateProps,
  type Preset,
  type Verdict,
} from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { sidesOf } from "../../kit/corners.ts";
import { finding } from "../../kit/verdicts.ts";
import { flatView, rectangle } from "../../moving-shapes/motion.ts";
import { formatCount } from "../../kit/numbers.ts";
import { Balls, countsOf, FLAT_AXES, keepSmall, ownBall, partnerLines, partnersOf } from "../crowd.tsx";
import { ko } from "./ko.ts";
import { nodesOf, type Node } from "./octree.ts";
import { comparisonOf, surveyOf } from "./scene.ts";

const squareOf = ({ center, half }: Node): Vec3[] => rectangle(center, [half, half, 0]);
const edgesOf = ({ center, half }: Node): (readonly [Vec3, Vec3])[] =>
  edgesOfBox(aabb({ center, halfSize: [half, half, half] }));

/** Each node's walls, and in colour the node that holds the reader's ball. */
function nodeMarks(root: Node, isFlat: boolean): Mark[] {
  const nodes = nodesOf(root);
  const own = nodes.find(({ held }) => held.includes(0))!;
  if (!isFlat) {
    const leaves = nodes.filter(({ children, held }) => children.length === 0 && held.length > 0);
    return [
      ...[root, ...leaves].flatMap(edgesOf).map((edge) => thin(...edge, "muted")),
      ...edgesOf(own).map((edge) => segment(...edge, "b")),
    ];
  }
  const cuts = nodes
    .filter(({ children }) => children.length > 0)
    .flatMap(({ center, half }) =>
      FLAT_AXES.map((axis) => [along(center, axis, -half), along(center, axis, half)] as const),
    );
  return [
    ...[...sidesOf(squareOf(root)), ...cuts].map(([p, q]) => thin(p, q, "muted")),
    { kind: "polygon", points: squareOf(own), tone: "b", backdrop: true },
  ];
}

const isComparison = (scene: LessonState): boolean => scene.preset === COMPARISON;

function Drawing({ scene }: LessonStateProps): ReactNode {
  const survey = surveyOf(scene);
  const { balls, root } = survey;
  return (
    <>
      <Balls balls={balls} tests={survey} />
      <Marks
        marks={[
          ...nodeMarks(root, scene.preset.plane !== undefined),
          ...(isComparison(scene) ? [] : partnerLines(balls, survey)),
        ]}
      />
    </>
  );
}

function Notes(props: LessonStateProps): ReactNode {
  const { scene } = props;
  if (!isComparison(scene)) return <Dials {...props} />;
  const rows = comparisonOf(scene);
  return (
    <>
      <div className="tangency-tally tangency-methods">
        {rows.map(([name, { tested }]) => (
          <Fragment key={name}>
            <span>{scene.say(name)}</span>
            <b>{formatCount(tested.length)}</b>
            <span
              className="tangency-tally-bar"
              style={{
                color: COLORS.a,
                width: `${(100 * tested.length) / rows[0]![1].tested.length}%`,
                minWidth: 2,
              }}
            />
          </Fragment>
        ))}
      </div>
      <Dials {...props} />
    </>
  );
}

function verdict(scene: LessonState): Verdict {
  const survey = surveyOf(scene);
  const { balls, root } = survey;
  if (isComparison(scene))
    return finding(
      "Exact tests",
      scene.say`Each method ran as many as its row says. Pairs that meet: ${survey.met.length}.`,
    );
  const own = scene.say`The ball is in ${partnersOf(survey, 0).length} of the tests.`;
  return finding(scene.say`Nodes: ${nodesOf(root).length}`, `${countsOf(scene, balls, survey)} ${own}`);
}

const crowd = (description: string, ball: Vec3, count: number, radius = 0.08, most = 60): Preset => ({
  description,
  shapes: { ball: ownBall(ball, radius) },
  dials: {
    count: { label: "Balls", value: count, min: 2, max: most, step: 1 },
    capacity: { label: "Capacity", value: 3, min: 1, max: 8, step: 1 },
  },
  ...flatView(2.1, 2.1),
});

const COMPARISON = crowd(
  "150 balls, and the exact tests that each of four methods runs on them.",
  [-1.3, 0.7, 0],
  150,
  0.05,
  200,
);

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    splitting: crowd(
      "A square splits into four wherever it holds more than three balls.",
      [-1.3, 0.7, 0],
      30,
    ),
    boundary: crowd(
      "A ball lies across the first cut, so it stays in the root and is tested against all.",
      [0, 0.7, 0],
      30,
    ),
    solid: {
      ...crowd("In space a cube splits into eight.", [1.4, 1.4, 1.4], 20, 0.14),
      plane: undefined,
      subject: undefined,
      view: [0.45, 0.35, 1],
      distance: 12.5,
    },
    "four-methods": COMPARISON,
    challenge: crowd("A ball is to be placed where it costs the least.", [0.05, -0.7, 0], 60),
  },
  Drawing,
  Notes,
  verdict,
  constrain: keepSmall,
  marks: false,
  grid: false,
  challenge: {
    task: "Place the ball where it is in no more tests than it must be: one for each ball that the root holds.",
    check(scene) {
      if (changed(scene, "count", "capacity", "ball_radius"))
        return "Move only the ball: Reset brings the rest back.";
      const survey = surveyOf(scene);
      const [own, least] = [partnersOf(survey, 0).length, survey.root.held.filter((i) => i > 0).length];
      return own <= least ? null : scene.say`It is in ${own} tests, and the root holds ${least} others.`;
    },
    moral:
      "No place escapes the balls on the first cuts, however far off they are. A loose octree lets its nodes overlap, so that such balls can sink.",
  },
};
