import { obb, sphere } from "../../../geometry/index.ts";
import { along, dot, length, scale, sub, type Vec3 } from "../../../vector.ts";
import type { LessonState } from "../../frame/index.ts";
import { perRun } from "../../kit/timeline.ts";
import { bodyOf, fixed } from "../body.ts";
import { fromStart, simulate } from "../run.ts";
import { USUAL } from "../solver.ts";

/** The slope turns about this place, where a body just rests on it. */
export const START: Vec3 = [-2, 1, 0];
export const RADIUS = 0.5;
const BOX: Vec3 = [0.6, 0.3, 0.5];

export const isBall = (scene: LessonState): boolean => "speed" in scene.values;
export const angleOf = (scene: LessonState): number => (scene.dial("angle") * Math.PI) / 180;

export const runOf = perRun((scene) => {
  const angle = angleOf(scene);
  const normal: Vec3 = [Math.sin(angle), Math.cos(angle), 0];
  const down: Vec3 = [Math.cos(angle), -Math.sin(angle), 0];
  const rotation: Vec3 = [0, 0, -angle];
  const under = along(START, normal, -0.05 - (isBall(scene) ? RADIUS : BOX[1]));
  const slope = obb({ center: along(under, down, 1.1), halfSize: [2.2, 0.05, 0.9], rotation });

  const { position } = scene.shape("start", "point");
  const center = along(position, normal, Math.max(0, dot(sub(START, position), normal)));
  const body = isBall(scene)
    ? bodyOf(sphere({ center, radius: RADIUS }), 1, scale(down, scene.dial("speed")))
    : bodyOf(obb({ center, halfSize: BOX, rotation }), 1);
  const settings = { ...USUAL, friction: scene.dial("friction"), passes: 20 };
  const frames = simulate(
    [fixed(slope), body],
    settings,
    150,
    ({ bodies }) => length(sub(bodies[1]!.center, START)) > 2.7,
  );
  return fromStart(frames, settings);
});
