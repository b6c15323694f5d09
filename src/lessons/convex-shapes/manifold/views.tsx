import type { ReactNode } from "react";
import { arrow, point, polygon, thick } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { manifold } from "../../../geometry/index.ts";
import { Marks } from "../../../index.ts";
import { along, type Vec3 } from "../../../vector.ts";
import { Dials, type LessonState, type LessonStateProps, type Verdict } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { sidesOf } from "../../kit/corners.ts";
import { frameIn, indexIn } from "../../kit/timeline.ts";
import { finding, hit, miss } from "../../kit/verdicts.ts";
import type { Body } from "../../response/body.ts";
import { BodyShape, contactMarks, plot, RunNotes } from "../../response/parts.tsx";
import { clipBoxes, keepFour } from "./clipping.ts";
import { FRAMES, leanOf, runOf, sidewaysLeanOf } from "./resting.ts";

interface View {
  readonly marks: readonly Mark[];
  readonly verdict: Verdict;
  /** The simulated box, in the cases that have one. */
  readonly box?: Body;
}

const pushAt = (p: Vec3, normal: Vec3): Mark[] => [arrow(p, along(p, normal, 0.45), "hit"), point(p, "hit")];

/** The box at one frame, beside a graph of its lean in all of them. */
function restingView(scene: LessonState): View {
  const run = runOf(scene);
  const now = frameIn(run, scene);
  const title = scene.say`sideways lean, by frame`;
  const marks = [
    ...contactMarks(now.contacts, scene, 2),
    ...plot(run.frames.map(sidewaysLeanOf), indexIn(run, scene), {
      origin: [1.6, 0.7, 0],
      size: [2.2, 0.7],
      most: 8,
      title,
    }),
  ];
  const most = Math.max(...run.frames.slice(FRAMES / 2).map(leanOf));
  const detail = scene.say`Points that the floor pushes at: ${now.contacts.length}. The box leans by ${leanOf(now).toFixed(1)}°.`;
  return { marks, box: now.bodies[1], verdict: finding(most > 1 ? "Rocking" : "Standing", detail) };
}

function clippingView(scene: LessonState): View {
  const [floor, box] = [scene.shape("floor", "obb"), scene.shape("box", "obb")];
  const found = manifold(floor, box);
  if (!found) return { marks: [], verdict: miss("Separate", "Shapes that are apart have no manifold.") };
  const clipping = clipBoxes(floor, box);
  const kept = clipping ? keepFour(clipping) : found.points.map(({ pointB }) => pointB);
  const pushes = kept.flatMap((p) => pushAt(p, found.normal));
  if (!clipping)
    return {
      marks: pushes,
      verdict: hit("Edge on edge", "The way out is the normal of no face, so there is nothing to clip."),
    };

  const { reference, polygons, touching } = clipping;
  const cuts = Math.max(0, Math.round(scene.dial("step")));
  const left = polygons[cuts];
  if (!left) {
    const detail = scene.say`Corners on or under the reference face: ${touching.length}. The manifold keeps ${kept.length}.`;
    return { marks: [polygon(touching, "hit"), ...pushes], verdict: hit("Manifold", detail) };
  }
  const knife = sidesOf(reference.corners)[cuts - 1];
  const marks = [
    polygon(left, "hit"),
    ...left.map((p) => point(p, "hit")),
    ...(knife ? [thick(...knife, "ink")] : []),
  ];
  const detail = knife
    ? scene.say`What lies beyond the thick side of the reference face is cut off. Corners left: ${left.length}.`
    : "Start from the pink face, which looks most nearly against the reference face.";
  return { marks, verdict: hit(knife ? scene.say`Cut ${cuts} of 4` : "Incident face", detail) };
}

export const viewOf = (scene: LessonState): View =>
  ("box" in scene.preset.shapes ? clippingView : restingView)(scene);

export function Drawing({ scene }: LessonStateProps): ReactNode {
  const { marks, box } = viewOf(scene);
  return (
    <>
      {box && <BodyShape id="box" body={box} color={COLORS.b} />}
      <Marks marks={marks} />
    </>
  );
}

export function Notes(props: LessonStateProps): ReactNode {
  if ("box" in props.scene.preset.shapes) return <Dials {...props} />;
  return (
    <>
      <RunNotes {...props} run={runOf(props.scene)} />
      <Dials {...props} names={["points"]} />
    </>
  );
}
