import type { ReactNode } from "react";
import { arrow, label, point, polygon, segment, thick, thin } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { manifold, obb } from "../../../geometry/index.ts";
import { Marks, OBB } from "../../../index.ts";
import { along, clamp, type Vec3 } from "../../../vector.ts";
import type { LessonState, LessonStateProps, Verdict } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { sidesOf } from "../../kit/corners.ts";
import { finding, hit, miss } from "../../kit/verdicts.ts";
import { clipBoxes, keepFour } from "./clipping.ts";
import { FRAMES, leanOf, sidewaysLeanOf, simulate, type Frame } from "./resting.ts";

interface View {
  readonly marks: readonly Mark[];
  readonly verdict: Verdict;
  /** The simulated box, in the cases that have one. */
  readonly frame?: Frame;
}

const CUBE = obb({ center: [0, 0.58, 0], halfSize: [0.6, 0.6, 0.6], rotation: [0.0003, 0, 0.0006] });

export const framesIn = (scene: LessonState): Frame[] =>
  simulate(scene.shape("floor", "obb"), CUBE, scene.dial("points"));

const pushAt = (p: Vec3, normal: Vec3): Mark[] => [arrow(p, along(p, normal, 0.45), "hit"), point(p, "hit")];

/** The box at one frame, beside a graph of its lean in all of them. */
function restingView(scene: LessonState): View {
  const frames = framesIn(scene);
  const now = Math.max(0, Math.min(FRAMES, Math.round(scene.dial("frame"))));
  const frame = frames[now]!;
  const at = (i: number, degrees: number): Vec3 => [
    1.6 + (2.2 * i) / FRAMES,
    0.7 + clamp(degrees, -8, 8) / 12,
    0,
  ];
  const graph = frames.map(({ box }, i) => at(i, sidewaysLeanOf(box)));
  const marks = [
    ...frame.points.flatMap((p) => pushAt(p, [0, 1, 0])),
    thin(at(0, 0), at(FRAMES, 0), "muted"),
    thin(at(0, -8), at(0, 8), "muted"),
    label(along(at(FRAMES / 2, 8), [0, 1, 0], 0.25), "muted", scene.say`sideways lean, by frame`),
    ...graph.slice(1).map((p, i) => segment(graph[i]!, p, "b")),
    point(graph[now]!, "ink"),
  ];
  const most = Math.max(...frames.slice(FRAMES / 2).map(({ box }) => leanOf(box)));
  const detail = scene.say`Points that the floor pushes at: ${frame.points.length}. The box leans by ${leanOf(frame.box).toFixed(1)}°.`;
  return { marks, frame, verdict: finding(most > 1 ? "Rocking" : "Standing", detail) };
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
  const { marks, frame } = viewOf(scene);
  return (
    <>
      {frame && (
        <OBB
          id="box"
          center={frame.box.center}
          halfSize={frame.box.halfSize}
          quaternion={frame.box.quaternion}
          color={COLORS.b}
          passive
        />
      )}
      <Marks marks={marks} />
    </>
  );
}
