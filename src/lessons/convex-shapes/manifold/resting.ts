import { manifolds, obb, type OBB } from "../../../geometry/index.ts";
import { perRun } from "../../kit/timeline.ts";
import { bodyOf, fixed } from "../../response/body.ts";
import { fromStart, simulate, type Moment } from "../../response/run.ts";
import { USUAL, type Settings } from "../../response/solver.ts";

export const FRAMES = 40;
/** Long steps, so that what a game shows as a shiver can be seen. */
export const SECONDS = 0.08;

const CUBE = obb({ center: [0, 0.58, 0], halfSize: [0.6, 0.6, 0.6], rotation: [0.0003, 0, 0.0006] });

/** A cube on a floor that pushes only at the first points of each manifold. */
export const runOf = perRun((scene) => {
  const find: Settings["find"] = (a, b) =>
    manifolds(a, b).map(({ normal, points }) => ({ normal, points: points.slice(0, scene.dial("points")) }));
  const settings = { ...USUAL, seconds: SECONDS, slop: 0.03, pushOut: 0.5, warmStart: false, find };
  return fromStart(
    simulate([fixed(scene.shape("floor", "obb")), bodyOf(CUBE, 1)], settings, FRAMES),
    settings,
  );
});

const upOf = ({ bodies }: Moment): OBB["axes"][1] => (bodies[1]!.shape as OBB).axes[1];

/** How far the box leans from upright, in degrees. */
export const leanOf = (moment: Moment): number => (180 / Math.PI) * Math.acos(Math.min(1, upOf(moment)[1]));

/** How far it leans to the right, or to the left if negative. */
export const sidewaysLeanOf = (moment: Moment): number => (180 / Math.PI) * Math.asin(upOf(moment)[0]);
