import type { ReactNode } from "react";
import { arrow, endless, point, segment } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { facing, perpendicular } from "../../../geometry/vector.ts";
import { Marks } from "../../../index.ts";
import { along, cross, length, normalize, sub, type Vec3 } from "../../../vector.ts";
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
import { hit, miss } from "../../kit/verdicts.ts";
import { flatView } from "../../moving-shapes/motion.ts";
import { velocityAt, type Body } from "../body.ts";
import { BodyShape, contactMarks, RunNotes, trail } from "../parts.tsx";
import { runOf } from "./blow.ts";
import { ko } from "./ko.ts";

/** An arc round the spin's axis, through the angle that it turns in a second. */
function spinMarks({ center, spin }: Body, { say, preset }: LessonState): Mark[] {
  if (length(spin) < 0.01) return [];
  const axis = normalize(spin);
  const u = perpendicular(axis);
  // In space it stands along the axis, clear of the contact.
  const middle = preset.plane ? center : along(center, facing(axis, [0, 1, 1]), 1.2);
  const turn = Math.min(5, length(spin));
  const arc = Array.from({ length: 13 }, (_, i) => {
    const angle = (turn * i) / 12;
    return along(along(middle, u, 0.6 * Math.cos(angle)), cross(axis, u), 0.6 * Math.sin(angle));
  });
  return [
    ...(preset.plane ? [] : [endless(center, axis, "muted")]),
    ...arc.slice(1, -2).map((to, i) => segment(arc[i]!, to, "gap")),
    arrow(arc.at(-3)!, arc.at(-1)!, "gap", say`ω = ${length(spin)}`),
  ];
}

function Drawing({ scene }: LessonStateProps): ReactNode {
  const run = runOf(scene);
  const { bodies, contacts } = frameIn(run, scene);
  const [ball, box] = bodies as [Body, Body];
  const { center, velocity } = box;
  const marks = [
    ...trail(run, 0, "a"),
    point(center, "b"),
    ...(scene.preset.plane && length(velocity) > 0
      ? [arrow(center, along(center, velocity, 1.5), "b", scene.say`v = ${length(velocity)}`)]
      : []),
    ...spinMarks(box, scene),
    ...contacts
      .filter(({ point: at }) => length(sub(at, center)) > 0.2)
      .map(({ point: at }) => arrow(center, at, "ink", "r")),
    ...contactMarks(contacts, scene, 1.2),
  ];
  return (
    <>
      <BodyShape id="ball" body={ball} color={COLORS.a} />
      <BodyShape id="box" body={box} color={COLORS.b} />
      <Marks marks={marks} />
    </>
  );
}

function Notes(props: LessonStateProps): ReactNode {
  return (
    <>
      <RunNotes {...props} run={runOf(props.scene)} />
      <Dials {...props} names={props.scene.preset.plane ? ["height"] : ["height", "depth"]} />
    </>
  );
}

function verdict(scene: LessonState): Verdict {
  const { frames, zero } = runOf(scene);
  const [contact] = frames[zero]!.contacts;
  if (!contact?.push) return miss("Miss", "The ball does not strike the box.");
  const { b: box, point: at, normal, push } = contact;
  const [lever, spin] = [length(cross(sub(at, box.center), normal)), length(box.spin)];
  if (spin < 0.01) return hit("No spin", "The impulse points at the centre, so it has no lever.");
  return hit(
    "Spin",
    scene.say`The lever is ${lever}, so the twist is ${lever * push}. That gives a spin of ${spin}.`,
  );
}

const struck = (description: string, start: Vec3, height: number, depth: number): Preset => ({
  description,
  shapes: { start: spot("start", start) },
  dials: {
    ...viewDials(0, -90, 150, 1),
    height: { label: "Height", value: height, min: 0.4, max: 3, step: 0.1 },
    depth: { label: "Depth", value: depth, min: 0.2, max: 3, step: 0.1 },
  },
});

const flat = (description: string, y: number, height: number): Preset => ({
  ...struck(description, [-2.2, y, 0], height, 0.2),
  ...flatView(2.6, 1.7),
});

const rod = (description: string, start: Vec3): Preset => ({
  ...struck(description, start, 3, 1.2),
  view: [-1, 0.4, 0.8],
  target: [-0.2, 0, 0],
  distance: 6.8,
  dragPlane: "yz",
});

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    "off-centre": flat("A ball strikes a box above its centre, and the box both moves and spins.", 0.8, 2),
    centre: flat("A ball strikes a box in line with its centre, and the box does not spin.", 0, 2),
    "end-over-end": rod(
      "A plank is struck 0.5 above its centre, and turns slowly end over end.",
      [-2, 0.5, 0],
    ),
    twirl: rod("The same plank is struck 0.5 to one side, and twirls fast about its length.", [-2, 0, 0.5]),
    challenge: flat("A bat is to be struck so that its handle feels nothing.", 1.2, 3),
  },
  Drawing,
  Notes,
  verdict,
  marks: false,
  grid: false,
  challenge: {
    task: "Strike the bat so that, just after the blow, its lower end does not move.",
    check(scene) {
      const { frames, zero } = runOf(scene);
      const { contacts, bodies } = frames[zero]!;
      if (!contacts[0]?.push) return "The ball does not strike the box.";
      const bat = bodies[1]!;
      const end = velocityAt(bat, [0, -scene.dial("height") / 2, 0]);
      if (length(end) < 0.1 * length(bat.velocity)) return null;
      const speed = coarse(length(end));
      return end[0] > 0
        ? scene.say`The lower end goes forwards, at ${speed}.`
        : scene.say`The lower end kicks back, at ${speed}.`;
    },
    moral:
      "Two thirds of the way from the handle, the spin takes back just what the push gives. That is a bat's sweet spot.",
  },
};
