import type { ReactNode } from "react";
import { label } from "../../../explain/draw.ts";
import { Marks } from "../../../index.ts";
import {
  changed,
  Dials,
  Switch,
  type LessonDefinition,
  type LessonState,
  type LessonStateProps,
  type Preset,
  type Verdict,
} from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { coarse } from "../../kit/numbers.ts";
import { spot } from "../../kit/spot.ts";
import { frameIn, indexIn, viewDials } from "../../kit/timeline.ts";
import { finding } from "../../kit/verdicts.ts";
import { BodyShape, contactMarks, plot, RunNotes } from "../parts.tsx";
import { ko } from "./ko.ts";
import { FRAMES, heldUnder, outcomeOf, runOf, TOP } from "./tower.ts";

function Drawing({ scene }: LessonStateProps): ReactNode {
  const { say } = scene;
  const run = runOf(scene);
  const now = frameIn(run, scene);
  const boxes = now.bodies.slice(1);
  const loads = boxes.map((_, i) => {
    const [held, weight] = [Number(heldUnder(now, i + 1).toFixed(2)), 4 - i + scene.dial("mass")];
    return label(
      [-1.6, i + 0.05, 0],
      Math.abs(held - weight) < 0.05 * weight ? "gap" : "hit",
      say`${held} of ${weight}`,
    );
  });
  const heights = run.frames.map(({ bodies }) => bodies.at(-1)!.center[1] - TOP[1]);
  const graph = plot(heights, indexIn(run, scene), {
    origin: [1.4, 2.5, 0],
    size: [3.2, 1.5],
    most: 0.1,
    title: say`top box's height, ±0.1`,
  });
  return (
    <>
      {boxes.map((body, i) => (
        <BodyShape key={i} body={body} color={i === 4 ? COLORS.b : COLORS.a} />
      ))}
      <Marks
        marks={[
          label([-2, 4.75, 0], "muted", say`weight held`),
          ...loads,
          ...graph,
          ...contactMarks(now.contacts, scene, 2.5 / scene.dial("mass") ** 0.5),
        ]}
      />
    </>
  );
}

function Notes(props: LessonStateProps): ReactNode {
  return (
    <>
      <RunNotes {...props} run={runOf(props.scene)} />
      <Dials {...props} names={["passes", "slop"]} />
      <Switch {...props} name="warmStart" />
    </>
  );
}

/** Of the whole run, whichever frame is on show. */
function verdict(scene: LessonState): Verdict {
  const { say } = scene;
  const { sunk, aside, shiver } = outcomeOf(runOf(scene));
  if (sunk > 0.5) return finding("Falls", "Within three seconds the top box is down.");
  if (shiver > 0.1)
    return finding("Jitters", say`In the third second the top box still reaches a speed of ${shiver}.`);
  const detail = say`After three seconds the top box is ${coarse(sunk)} lower, and ${coarse(aside)} to one side.`;
  return finding(sunk > 0.04 ? "Sinks" : aside > 0.04 ? "Creeps" : "Stands", detail);
}

const tower = (
  description: string,
  passes: number,
  warmStart: number,
  slop: number,
  frame = FRAMES,
  mass = 1,
): Preset => ({
  description,
  shapes: { start: spot("start", TOP) },
  dials: {
    ...viewDials(frame, 0, FRAMES, 40),
    passes: { label: "Passes", value: passes, min: 1, max: 20, step: 1 },
    slop: { label: "Slop", value: slop, min: 0, max: 0.02, step: 0.001 },
    warmStart: { label: "Warm starting", value: warmStart, min: 0, max: 1, step: 1 },
    mass: { label: "Top mass", value: mass, min: 1, max: 10, step: 1 },
  },
  view: [0.12, 0.16, 1],
  target: [0.7, 2.45, 0],
  subject: [
    [-3.9, -0.1, 0.5],
    [4.7, 5.2, 0.5],
  ],
  dragPlane: "xy",
});

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    "one-pass": tower(
      "After one pass in the first frame, no level of a tower holds the weight above it.",
      1,
      0,
      0.01,
      0,
    ),
    sinks: tower("With four passes from nothing in each frame, the tower sinks into itself.", 4, 0, 0.01),
    stands: tower("With warm starting, the same four passes hold the tower up.", 4, 1, 0.01),
    jitters: tower("With no slop, contacts come and go, and the tower jitters.", 4, 1, 0),
    challenge: tower("A tower whose top box is ten times as heavy as the others.", 3, 0, 0, 40, 10),
  },
  Drawing,
  Notes,
  verdict,
  marks: false,
  challenge: {
    task: "The top box weighs as much as ten. Make the tower stand with at most 8 passes.",
    check(scene) {
      if (changed(scene, "mass")) return "Keep the top mass at 10.";
      if (scene.dial("passes") > 8) return "That is more than 8 passes.";
      return verdict(scene).word === "Stands" ? null : "It does not stand still yet.";
    },
    moral:
      "A light box hands on only a little of a heavy one's weight in each pass. That is why engines ask for masses that are alike.",
  },
};
