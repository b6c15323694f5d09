import type { ReactNode } from "react";
import { arrow } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { interval } from "../../../geometry/index.ts";
import { Marks } from "../../../index.ts";
import { along, length, type Vec3 } from "../../../vector.ts";
import {
  Dials,
  type LessonDefinition,
  type LessonState,
  type LessonStateProps,
  type Preset,
  type Verdict,
} from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { coarse } from "../../kit/numbers.ts";
import { spot } from "../../kit/spot.ts";
import { frameIn, viewDials } from "../../kit/timeline.ts";
import { finding, hit, miss } from "../../kit/verdicts.ts";
import { flatView } from "../../moving-shapes/motion.ts";
import { BodyShape, contactMarks, restitution, RunNotes, trail } from "../parts.tsx";
import { energyOf, momentumOf, runOf } from "./collision.ts";
import { ko } from "./ko.ts";

/** A velocity is drawn as the way that it goes in this time. */
const SECONDS = 0.5;

function Drawing({ scene }: LessonStateProps): ReactNode {
  const { say } = scene;
  const run = runOf(scene);
  const { before, bodies, contacts } = frameIn(run, scene);
  const isStruck = contacts.some(({ push }) => push > 0);
  // Above and below both balls, since head on they would all lie in one line with the impulse.
  const heights = bodies.flatMap(({ shape }) => Object.values(interval(shape, [0, 1, 0])));
  const [above, below] = [Math.max(...heights) + 0.2, Math.min(...heights) - 0.35];
  const velocities = bodies.flatMap(({ center, velocity }, i): Mark[] => {
    const drawn = (v: Vec3, y: number, text: string): Mark[] => {
      const from: Vec3 = [center[0], y, 0];
      return length(v) > 0.01 ? [arrow(from, along(from, v, SECONDS), i === 0 ? "a" : "b", text)] : [];
    };
    if (!isStruck) return drawn(velocity, center[1], say`v = ${length(velocity)}`);
    const old = before[i]!.velocity;
    return [
      ...drawn(old, above, say`before: ${length(old)}`).map((mark) => ({
        ...mark,
        stroke: "dashed" as const,
      })),
      ...drawn(velocity, below, say`after: ${length(velocity)}`),
    ];
  });
  return (
    <>
      <BodyShape id="a" name="A" body={bodies[0]!} color={COLORS.a} />
      <BodyShape id="b" name="B" body={bodies[1]!} color={COLORS.b} />
      <Marks
        marks={[
          ...trail(run, 0, "a"),
          ...trail(run, 1, "b"),
          ...velocities,
          ...contactMarks(contacts, scene, SECONDS),
        ]}
      />
    </>
  );
}

function Notes(props: LessonStateProps): ReactNode {
  return (
    <>
      <RunNotes {...props} run={runOf(props.scene)} />
      <Dials {...props} names={["restitution", "mass"]} />
    </>
  );
}

function verdict(scene: LessonState): Verdict {
  const { frames, zero } = runOf(scene);
  const { before, bodies, contacts } = frames[zero]!;
  if (contacts.length === 0) return miss("Miss", "They never touch.");
  if (contacts[0]!.push === 0)
    return finding("Parting", "They overlap, but do not approach. There is nothing to do.");
  const [p, q] = [before, bodies].map((all) => coarse(length(momentumOf(all))));
  const detail = scene.say`Momentum: ${p!} before, ${q!} after. Energy: ${energyOf(before)} before, ${energyOf(bodies)} after.`;
  return hit(scene.dial("restitution") > 0 ? "Bounce" : "No bounce", detail);
}

const shot = (description: string, start: Vec3, e: number, mass = 1): Preset => ({
  description,
  shapes: { start: spot("start", start) },
  dials: {
    ...viewDials(0, -90, 120, 1),
    restitution: restitution(e),
    mass: { label: "Mass of B", value: mass, min: 0.25, max: 5, step: 0.25 },
  },
  ...flatView(3.2, 1.7),
  target: [0, -0.2, 0],
});

const LEFT: Vec3 = [-2.8, 0, 0];

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    glancing: shot(
      "Ball A strikes ball B a glancing blow, and they part along the normal.",
      [-2.8, -0.5, 0],
      0.5,
    ),
    elastic: shot("With restitution 1, A stops and an equal ball B takes all its speed.", LEFT, 1),
    dead: shot("With restitution 0, two equal balls go on together at half the speed.", LEFT, 0),
    heavy: shot("A bounces back off a ball four times as heavy.", LEFT, 1, 4),
    light: shot("A hardly slows as it sends a light ball off faster than itself.", LEFT, 1, 0.25),
    parting: shot("A overlaps B, but is already moving away from it.", [0.75, 0.35, 0], 0.5),
    challenge: shot("A is to be stopped by a heavier ball.", [-2.8, -0.4, 0], 1, 2),
  },
  Drawing,
  Notes,
  verdict,
  marks: false,
  challenge: {
    task: "Make A stop dead against a ball that is at least twice as heavy.",
    check(scene) {
      if (scene.dial("mass") < 2) return "B must have a mass of 2 or more.";
      const speed = length(runOf(scene).frames.at(-1)!.bodies[0]!.velocity);
      return speed < 0.1 ? null : scene.say`A goes on at a speed of ${speed}.`;
    },
    moral: "Only a hit head on can take all of A's momentum, and it does when e is A's mass over B's.",
  },
};
