import type { ReactNode } from "react";
import { point, pointer } from "../../../explain/draw.ts";
import { Marks, TriangleMesh } from "../../../index.ts";
import { length } from "../../../vector.ts";
import {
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
import { chosenOf, frameIn, viewDials } from "../../kit/timeline.ts";
import { finding } from "../../kit/verdicts.ts";
import { BodyShape, RunNotes, trail } from "../../response/parts.tsx";
import { FLOOR, isRoof, isSnag, RESTING, ROOF, runOf } from "./floor.ts";
import { ko } from "./ko.ts";

function Drawing({ scene }: LessonStateProps): ReactNode {
  const run = runOf(scene);
  const { bodies, contacts } = frameIn(run, scene);
  const chosen = chosenOf(contacts, scene);
  const snag = isRoof(scene) ? undefined : contacts.find(isSnag);
  const normals = contacts.flatMap((contact) => {
    const isWrong = !isRoof(scene) && contact.normal[1] < 0.99;
    const tone = isWrong ? "hit" : contact === chosen ? "ink" : "gap";
    const text = contact === chosen ? (contact === snag ? scene.say`n, the triangle's` : "n") : undefined;
    return [
      point(contact.point, tone),
      pointer(contact.point, contact.normal, isWrong ? 1.3 : isRoof(scene) ? 1.2 : 0.45, tone, text),
    ];
  });
  return (
    <>
      <TriangleMesh id="floor" vertices={isRoof(scene) ? ROOF : FLOOR} color={COLORS.a} passive />
      <BodyShape id="box" body={bodies[1]!} color={COLORS.b} />
      <Marks marks={[...trail(run, 1, "b"), ...normals]} />
    </>
  );
}

function Notes(props: LessonStateProps): ReactNode {
  return (
    <>
      <RunNotes {...props} run={runOf(props.scene)} />
      <Switch {...props} name="neighbours" />
      {!isRoof(props.scene) && <Dials {...props} names={["speed"]} />}
    </>
  );
}

function verdict(scene: LessonState): Verdict {
  const run = runOf(scene);
  if (isRoof(scene)) {
    const contact = chosenOf(frameIn(run, scene).contacts, scene);
    if (!contact) return finding("In the air", "Nothing touches in this frame.");
    const isOnRidge = Math.abs(contact.point[0]) < 0.05;
    return finding(
      isOnRidge ? "On the ridge" : "On a face",
      scene.say`The normal is ${contact.normal.map(coarse)}.`,
    );
  }
  const { before, bodies, contacts } = run.frames[run.zero]!;
  const snag = contacts.find(isSnag);
  if (!snag)
    return finding(
      "Smooth",
      scene.say`Every normal points up. It ends at a speed of ${length(run.frames.at(-1)!.bodies[1]!.velocity)}.`,
    );
  const [from, to] = [before, bodies].map((all) => all[1]!.velocity[0]);
  return finding(
    "Caught",
    scene.say`A normal of ${snag.normal.map(coarse)} cuts its speed from ${from!} to ${to!}.`,
  );
}

const sliding = (description: string, neighbours: number, speed?: number): Preset => ({
  description,
  shapes: { start: spot("start", speed === undefined ? [0.12, RESTING, 0] : [-2.39, RESTING, 0]) },
  dials: {
    ...viewDials(0, -150, 150, 24),
    neighbours: { label: "Ask the mesh, not each triangle", value: neighbours, min: 0, max: 1, step: 1 },
    ...(speed !== undefined && { speed: { label: "Speed", value: speed, min: 1, max: 8, step: 0.1 } }),
  },
  view: [0.1, 0.5, 1],
  target: [0, 0, 0],
  subject: [
    [-3.05, speed === undefined ? -1.6 : 0, 1],
    [3.05, 1.2, 1],
  ],
  dragPlane: "xz",
});

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    catches: sliding("A box slides over a flat floor of triangles, and catches on a seam.", 0, 3),
    smooth: sliding("With the surface's normals, the same box slides over every seam.", 1, 3),
    ridge: sliding("A box lies across the ridge of a roof, whose normal is that of neither side.", 1),
    challenge: sliding("A box is to cross a floor whose triangles each give their own normal.", 0, 2),
  },
  Drawing,
  Notes,
  verdict,
  marks: false,
  grid: false,
  challenge: {
    task: "With each triangle asked alone, slide the box from the first square to the far end without its catching.",
    check(scene) {
      if (scene.dial("neighbours") === 1) return "Ask each triangle: take the tick away.";
      const { frames } = runOf(scene);
      const [x, y] = frames[0]!.bodies[1]!.center;
      if (x > -1.9 || y > RESTING + 0.05) return "Start it on the floor, within the first square.";
      if (frames.some(({ contacts }) => contacts.some(isSnag)))
        return "It catches. Try another speed, or another start.";
      return frames.at(-1)!.bodies[1]!.center[0] > 2.5 ? null : "It does not reach the far end.";
    },
    moral:
      "It got through by luck: no frame ended just over a seam. That is why this bug passes a test, and then trips a player.",
  },
};
