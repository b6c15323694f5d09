import type { ReactNode } from "react";
import { dashed, point, pointer, thick } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { Capsule, Marks, TriangleMesh } from "../../../index.ts";
import { dot, length, sub, type Vec3 } from "../../../vector.ts";
import {
  changed,
  flatten,
  roundAll,
  type LessonDefinition,
  type LessonState,
  type LessonStateProps,
  type Preset,
  type Verdict,
} from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { coarse } from "../../kit/numbers.ts";
import { spot } from "../../kit/spot.ts";
import { chosenOf, frameIn, indexIn, viewDials } from "../../kit/timeline.ts";
import { finding } from "../../kit/verdicts.ts";
import { ko } from "./ko.ts";
import { CORNERS, LEDGE } from "./level.ts";
import { bodyAt, RADIUS } from "./mover.ts";
import { Notes } from "./Notes.tsx";
import { allowedGoal, FRAMES, rulesOf, runOf, standingAt } from "./route.ts";

function Drawing({ scene }: LessonStateProps): ReactNode {
  const run = runOf(scene);
  const { feet, wish, contacts } = frameIn(run, scene);
  const { start, end } = bodyAt(feet);
  const path = run.frames
    .filter((_, i) => i % 2 === 0 || i === run.frames.length - 1)
    .map((each) => each.feet);
  const chosen = chosenOf(contacts, scene);
  const marks: Mark[] = [
    ...path.slice(1).map((to, i) => thick(path[i]!, to, "b")),
    dashed(feet, scene.shape("goal", "point").position, "muted"),
    ...(length(wish) > 0.5 ? [pointer(feet, wish, 1.2, "ink", scene.say`wish`)] : []),
    ...contacts.flatMap((contact) => {
      const { pointA } = contact.points[0]!;
      return [
        point(pointA, "hit"),
        pointer(pointA, contact.normal, 1.7, "hit", contact === chosen ? "n" : undefined),
      ];
    }),
  ];
  return (
    <>
      <TriangleMesh id="level" vertices={CORNERS} color={COLORS.a} passive />
      <Capsule id="character" start={start} end={end} radius={RADIUS} color={COLORS.b} passive />
      <Marks marks={marks} />
    </>
  );
}

function verdict(scene: LessonState): Verdict {
  const run = runOf(scene);
  const { feet, wish, contacts } = frameIn(run, scene);
  const next = run.frames[indexIn(run, scene) + 1];
  if (length(wish) < 0.02) return finding("Arrived", "It stands at the goal.");
  if (scene.dial("skin") === 0 && !next)
    return finding("Stuck", "It touches the ground, so every sweep hits at time 0.");
  const { leastUp } = rulesOf(scene);
  const normals = contacts.map(({ normal }) => normal);
  const against = normals.filter((normal) => dot(normal, wish) < -1e-6);
  if (against.some(([, y]) => y > 0.01 && y < leastUp))
    return finding("Too steep", "This slope is over the limit, so it counts as a wall.");
  if (!next && run.frames.length <= FRAMES)
    return normals.length > 2
      ? finding("In a corner", "Every way along one plane, or one crease, leads into another plane.")
      : finding("Stopped", "Nothing of the wish runs along the wall.");
  const kept = next ? scene.say`It keeps ${coarse(10 * length(sub(next.feet, feet)))} of its speed.` : "";
  if (against.length > 1) return finding("In a crease", kept);
  return finding(against.some(([, y]) => y < leastUp) ? "Sliding" : "Walking", kept);
}

const heading = (description: string, start: Vec3, goal: Vec3, frame = FRAMES, skin = 0.02): Preset => ({
  description,
  shapes: { goal: spot("goal", goal), start: spot("start", start) },
  dials: {
    ...viewDials(frame, 0, FRAMES, 4),
    slope: { label: "Slope limit, in °", value: 45, min: 10, max: 60, step: 1 },
    skin: { label: "Skin", value: skin, min: 0, max: 0.1, step: 0.01 },
  },
  view: [-0.18, 0.6, 1],
  target: [0.2, 0.9, -0.8],
  subject: [
    [-4, 0, 1],
    [4, LEDGE, 1],
    [-4, 2.2, -3],
    [4, 3.4, -3],
  ],
  dragPlane: "xz",
});

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    slide: {
      ...heading(
        "A capsule walks slantwise into a wall of a mesh, and slides along it.",
        [-3.5, 0, -1],
        [-1.2, 0, -4.2],
        26,
      ),
      view: [0.35, 0.55, 1],
    },
    crease: {
      ...heading(
        "Held between a ramp and a wall, the capsule climbs along their crease.",
        [-3, 0, -1.9],
        [3, LEDGE, -4.4],
        40,
      ),
      view: [-0.6, 0.55, 1],
    },
    corner: heading(
      "The capsule ends in the corner of two walls and a floor.",
      [2.5, LEDGE, 0.3],
      [4.8, LEDGE, -3.8],
    ),
    "slope-limit": heading(
      "A bank that is steeper than the limit stops the capsule.",
      [-2.5, 0, 0],
      [3, LEDGE, 0],
    ),
    "no-skin": heading(
      "With no skin, the capsule cannot take one step.",
      [-2.5, 0, 0],
      [0.3, 0, 0],
      FRAMES,
      0,
    ),
    challenge: heading(
      "A capsule is to reach a ledge, with a steep bank in its way.",
      [-3, 0, 0.5],
      [3, LEDGE, 0.5],
    ),
  },
  Drawing,
  Notes,
  verdict,
  constrain(wanted, id) {
    const { position } = wanted.shape(id, "point");
    const place = id === "goal" ? allowedGoal(position) : standingAt(position, rulesOf(wanted));
    return flatten(id, { position: roundAll(place, 2) });
  },
  marks: false,
  grid: false,
  challenge: {
    task: "Move only the goal, and get the character up on to the ledge.",
    check(scene) {
      if (changed(scene, "start", "slope"))
        return "The start or the limit has changed: Reset brings it back.";
      const { feet } = runOf(scene).frames.at(-1)!;
      return feet[1] > LEDGE ? null : "It is not up yet. A goal may lie behind a wall.";
    },
    moral:
      "The wall turned a move that was aimed at nothing into a walk up the ramp. Sliding does half of a player's steering.",
  },
};
