import { sphere, type Sphere } from "../../../geometry/index.ts";
import type { LessonState } from "../../frame/index.ts";
import { perRun, type Timeline } from "../../kit/timeline.ts";
import { ballIn, DRAWS } from "../crowd.tsx";
import { testsOf, type Tests } from "../pairs.ts";
import { endsOf, resorted, sweepAlong, type End } from "./ends.ts";

export const FRAMES = 120;
export const COUNT = 10;
export const RADIUS = 0.2;
const SECONDS = 1 / 30;

export interface Sorted extends Tests {
  readonly balls: readonly Sphere[];
  readonly ends: readonly End[];
  readonly swaps: number;
  readonly contacts?: undefined;
}

/** The reader's ball, and nine that each go round a place on one line. */
function ballsAt(scene: LessonState, frame: number): Sphere[] {
  const turn = (scene.dial("turn") * Math.PI) / 180;
  const roam = scene.dial("roam");
  const others = DRAWS.slice(0, COUNT - 1).map(([x, y, z], i) => {
    const [far, angle] = [i - 4, Math.PI * x + (Math.sign(y) + z / 2) * frame * SECONDS];
    return sphere({
      center: [
        0.75 * far * Math.cos(turn) + roam * Math.cos(angle),
        0.45 * far * Math.sin(turn) + roam * Math.sin(angle),
        0,
      ],
      radius: RADIUS,
    });
  });
  return [ballIn(scene), ...others];
}

export const runOf = perRun((scene): Timeline<Sorted> => {
  const frames: Sorted[] = [];
  // A frame ahead of the first, so that it too starts from a sorted list.
  let last = resorted(endsOf(COUNT), ballsAt(scene, -1)).ends;
  for (let frame = 0; frame <= FRAMES; frame++) {
    const balls = ballsAt(scene, frame);
    const { ends, swaps } = resorted(last, balls);
    frames.push({ balls, ends, swaps, ...testsOf(balls, (visit) => sweepAlong(ends, visit)) });
    last = ends;
  }
  return { frames, zero: 0, seconds: SECONDS };
});

export const meanOf = (scene: LessonState, count: (frame: Sorted) => number): number =>
  runOf(scene).frames.reduce((sum, frame) => sum + count(frame), 0) / (FRAMES + 1);
