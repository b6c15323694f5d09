import type { ReactNode } from "react";
import { Quaternion, Vector3 } from "three";
import { arrow, label, thick, thin } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { mean, perpendicular } from "../../../geometry/vector.ts";
import { Marks } from "../../../index.ts";
import { add, along, cross, length, type Vec3 } from "../../../vector.ts";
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
import { finding } from "../../kit/verdicts.ts";
import type { Body } from "../body.ts";
import { BodyShape, contactMarks, RunNotes, slipAfter, trail } from "../parts.tsx";
import type { Contact } from "../solver.ts";
import { ko } from "./ko.ts";
import { angleOf, isBall, RADIUS, runOf, START } from "./slope.ts";

const CONE_HEIGHT = 1.4;

const slips = (contacts: readonly Contact[]): boolean =>
  contacts.some((contact) => slipAfter(contact) > 1e-3);

/** All the impulses that the slope could give with this push, and the one that it gives. */
function coneMarks(contacts: readonly Contact[], scene: LessonState): Mark[] {
  const push = contacts.reduce((sum, contact) => sum + contact.push, 0);
  if (push === 0) return [];
  const { normal } = contacts[0]!;
  const apex = mean(contacts.map(({ point }) => point));
  const [center, radius] = [along(apex, normal, CONE_HEIGHT), CONE_HEIGHT * scene.dial("friction")];
  const u = perpendicular(normal);
  const rim = Array.from({ length: 8 }, (_, i) =>
    along(
      along(center, u, radius * Math.cos((i * Math.PI) / 4)),
      cross(normal, u),
      radius * Math.sin((i * Math.PI) / 4),
    ),
  );
  const tip = along(center, contacts.map(({ rub }) => rub).reduce(add), CONE_HEIGHT / push);
  return [
    { kind: "circle", center, normal, radius, tone: "gap" },
    ...rim.map((p) => thin(apex, p, "gap")),
    label(along(center, [normal[1], -normal[0], 0], radius + 0.3), "gap", scene.say`cone`),
    arrow(apex, tip, "ink", scene.say`whole impulse`),
  ];
}

/** It shows a ball's turn. */
function spoke({ center, turn }: Body): Mark {
  const way: Vec3 = new Vector3(0, RADIUS, 0).applyQuaternion(new Quaternion(...turn)).toArray();
  return thick(center, add(center, way), "b");
}

function Drawing({ scene }: LessonStateProps): ReactNode {
  const run = runOf(scene);
  const { bodies, contacts } = frameIn(run, scene);
  const [slope, body] = bodies as [Body, Body];
  const marks = [...trail(run, 1, "b"), ...coneMarks(contacts, scene), ...contactMarks(contacts, scene, 0)];
  return (
    <>
      <BodyShape id="slope" body={slope} color={COLORS.a} />
      <BodyShape id="body" body={body} color={COLORS.b} />
      <Marks marks={isBall(scene) ? [...marks, spoke(body)] : marks} />
    </>
  );
}

function Notes(props: LessonStateProps): ReactNode {
  return (
    <>
      <RunNotes {...props} run={runOf(props.scene)} />
      <Dials {...props} names={["angle", "friction", ...(isBall(props.scene) ? ["speed"] : [])]} />
    </>
  );
}

function verdict(scene: LessonState): Verdict {
  const { bodies, contacts } = frameIn(runOf(scene), scene);
  if (contacts.length === 0) return finding("In the air", "With no push there is no friction.");
  const { velocity, spin } = bodies[1]!;
  const speed = coarse(length(velocity));
  if (isBall(scene))
    return finding(
      slips(contacts) ? "Skids" : "Rolls",
      scene.say`Its centre moves at ${speed}, and its rim goes round at ${coarse(RADIUS * length(spin))}.`,
    );
  return finding(
    slips(contacts) ? "Slides" : "Sticks",
    scene.say`tan θ = ${Math.tan(angleOf(scene))}, and μ = ${scene.dial("friction")}. Its speed is ${speed}.`,
  );
}

const onSlope = (
  description: string,
  angle: number,
  friction: number,
  frame: number,
  speed?: number,
): Preset => ({
  description,
  shapes: { start: spot("start", START) },
  dials: {
    ...viewDials(frame, 0, 150, 4),
    angle: { label: "Slope θ, in °", value: angle, min: 0, max: 45, step: 0.5 },
    friction: { label: "Friction μ", value: friction, min: 0, max: 1, step: 0.01 },
    ...(speed !== undefined && { speed: { label: "Speed", value: speed, min: 0, max: 5, step: 0.1 } }),
  },
  view: [0.12, 0.22, 1],
  target: [-0.9, 1.05 - angle / 70, 0],
  subject: [
    [-3.2, 2.1, 0],
    [1.4, 0.25 - angle / 21, 0.9],
  ],
  dragPlane: "xy",
});

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    sticks: onSlope("A box rests on a gentle slope, whose impulse is inside the friction cone.", 15, 0.5, 30),
    cone: onSlope(
      "On the steepest slope that holds the box, the impulse reaches the side of the cone.",
      26.5,
      0.5,
      30,
    ),
    slides: onSlope(
      "On a steeper slope the cone no longer holds the upright, and the box slides.",
      32,
      0.5,
      90,
    ),
    skids: onSlope("A ball is thrown along a floor with no spin, and skids.", 0, 0.15, 18, 3),
    rolls: onSlope("Later, friction has slowed the ball and spun it up until it rolls.", 0, 0.15, 52, 3),
    challenge: onSlope("A ball is to roll down a steep slope with little friction.", 42, 0.1, 35, 0),
  },
  Drawing,
  Notes,
  verdict,
  marks: false,
  grid: false,
  challenge: {
    task: "Have the ball roll all the way, and never skid, on a slope of 40° or more with μ at most 0.25.",
    check(scene) {
      if (scene.dial("angle") < 40) return "The slope must be 40° or more.";
      if (scene.dial("friction") > 0.25) return "That is more friction than 0.25.";
      const { frames } = runOf(scene);
      if (frames.length < 30 || frames.some(({ contacts }) => contacts.length === 0))
        return "Start it on the slope, near the top.";
      return frames.some(({ contacts }) => slips(contacts)) ? "It skids." : null;
    },
    moral:
      "Friction need not hold a ball still, only spin it up as it goes. That takes 2/7 of the μ that would hold a box.",
  },
};
