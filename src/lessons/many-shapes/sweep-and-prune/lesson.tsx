import type { ReactNode } from "react";
import { arrow, dashed, label, point, segment, thick, thin } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { Marks } from "../../../index.ts";
import type { Vec3 } from "../../../vector.ts";
import {
  Dials,
  type LessonDefinition,
  type LessonState,
  type LessonStateProps,
  type Preset,
  type Verdict,
} from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { Player } from "../../kit/Player.tsx";
import { frameIn, viewDials } from "../../kit/timeline.ts";
import { finding } from "../../kit/verdicts.ts";
import { flatView } from "../../moving-shapes/motion.ts";
import { Balls, colorOf, countsOf, keepSmall, ownBall } from "../crowd.tsx";
import { testsOf, type Tests } from "../pairs.ts";
import { sweepAlong } from "./ends.ts";
import { ko } from "./ko.ts";
import { COUNT, FRAMES, meanOf, RADIUS, runOf } from "./run.ts";

/** The sweep as far as the reader has taken it, where a case has a dial for that. */
function sweptIn(scene: LessonState): Tests & { open: ReadonlySet<number>; at?: number } {
  const now = frameIn(runOf(scene), scene);
  if (!("end" in scene.values)) return { ...now, open: new Set() };
  const passed = now.ends.slice(0, scene.dial("end"));
  return {
    ...testsOf(now.balls, (visit) => sweepAlong(passed, visit)),
    open: sweepAlong(passed, () => {}),
    at: passed.at(-1)!.at,
  };
}

function Drawing({ scene }: LessonStateProps): ReactNode {
  const { balls, ends } = frameIn(runOf(scene), scene);
  const swept = sweptIn(scene);
  const top = scene.preset.subject![1]![1];
  const rowOf = (i: number): number => -top + 0.55 - 0.085 * i;
  const axis = rowOf(COUNT + 1);
  const bars = balls.flatMap(({ center: [x, y], radius }, i): Mark[] => {
    const color = i === 0 ? COLORS.b : colorOf(swept, i);
    const bar = (swept.open.has(i) || swept.at === undefined ? thick : segment)(
      [x - radius, rowOf(i), 0],
      [x + radius, rowOf(i), 0],
      "a",
    );
    return [
      { ...bar, color },
      { ...thin([x, y - radius, 0], [x, rowOf(i), 0], "muted"), color: COLORS.border },
    ];
  });
  const marks = [
    ...bars,
    arrow([-3.9, axis, 0], [3.9, axis, 0], "muted", "x"),
    ...ends.map(({ at }) => point([at, axis, 0], at === swept.at ? "ink" : "muted")),
    ...swept.tested.map(([i, j]) => thin(balls[i]!.center, balls[j]!.center, "a")),
    ...(swept.at === undefined
      ? []
      : [
          dashed([swept.at, axis, 0], [swept.at, top - 0.5, 0], "ink"),
          label([swept.at, top - 0.35, 0], "ink", scene.say`open: ${swept.open.size}`),
        ]),
  ];
  return (
    <>
      <Balls balls={balls} tests={swept} />
      <Marks marks={marks} />
    </>
  );
}

function Notes(props: LessonStateProps): ReactNode {
  const { scene } = props;
  if ("end" in scene.values) return <Dials {...props} names={["end"]} />;
  return (
    <>
      <Player {...props} timeline={runOf(scene)} />
      <Dials {...props} names={["turn", "roam"]} />
    </>
  );
}

function verdict(scene: LessonState): Verdict {
  const { balls, swaps } = frameIn(runOf(scene), scene);
  const word =
    "end" in scene.values ? scene.say`End ${scene.dial("end")} of ${2 * COUNT}` : scene.say`Swaps: ${swaps}`;
  return finding(word, countsOf(scene, balls, sweptIn(scene)));
}

const lined = (
  description: string,
  turn: number,
  roam: number,
  ball: Vec3,
  top: number,
  frame = 0,
): Preset => ({
  description,
  shapes: { ball: ownBall(ball, RADIUS) },
  dials: {
    ...viewDials(frame, 0, FRAMES),
    turn: { label: "Turn, in °", value: turn, min: 0, max: 90, step: 5 },
    roam: { label: "Roaming", value: roam, min: 0, max: 1, step: 0.05 },
  },
  ...flatView(4, top),
  target: [0, -0.35, 0],
});

const ENDS = lined(
  "Ten balls, and the sorted ends of their intervals on x. A line sweeps over the ends.",
  0,
  0.7,
  [0.3, 0.95, 0],
  2,
);

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    ends: {
      ...ENDS,
      dials: { ...ENDS.dials, end: { label: "Ends passed", value: 11, min: 1, max: 2 * COUNT, step: 1 } },
    },
    "few-swaps": lined(
      "The balls move, and from one frame to the next few ends change places.",
      0,
      0.7,
      [0.3, 0.95, 0],
      2,
      20,
    ),
    "in-a-line": lined(
      "The balls stand in a line across the axis, so all their intervals overlap.",
      90,
      0,
      [0, 2.25, 0],
      2.75,
    ),
    challenge: lined(
      "Ten balls, to be arranged so that their order keeps changing.",
      0,
      0.3,
      [3.6, 1.5, 0],
      2.75,
    ),
  },
  Drawing,
  Notes,
  verdict,
  constrain: keepSmall,
  marks: false,
  grid: false,
  challenge: {
    task: "Make the sort work for its living: 1.5 swaps a frame or more, on average.",
    check(scene) {
      const mean = meanOf(scene, ({ swaps }) => swaps);
      return mean >= 1.5 ? null : scene.say`Swaps in an average frame: ${mean}.`;
    },
    moral:
      "Where shapes bunch on the axis, every small move passes an end. Both the sort and the sweep want the axis along which they are most spread.",
  },
};
