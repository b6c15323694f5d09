import { obb, plane } from "../../../geometry/index.ts";
import type { Vec3 } from "../../../vector.ts";
import { perRun } from "../../kit/timeline.ts";
import { bodyOf, fixed, type Body } from "../body.ts";
import { fromStart, simulate, type Moment, type Run } from "../run.ts";
import { USUAL } from "../solver.ts";

export const FRAMES = 180;
export const TOP: Vec3 = [0, 4.5, 0];

const cube = (center: Vec3, mass = 1): Body => bodyOf(obb({ center, halfSize: [0.5, 0.5, 0.5] }), mass);

/** A floor and five cubes of side 1, stacked by a hand that is not quite steady. */
export const towerOf = ([x, y, z]: Vec3, mass: number): Body[] => [
  fixed(plane({ normal: [0, 1, 0], distance: 0 })),
  ...[0, 0.06, -0.04, 0.05].map((aside, i) => cube([aside, i + 0.5, 0])),
  cube([x, Math.max(y, TOP[1]), z], mass),
];

export const runOf = perRun((scene) => {
  const settings = {
    ...USUAL,
    passes: scene.dial("passes"),
    warmStart: scene.dial("warmStart") === 1,
    slop: scene.dial("slop"),
  };
  return fromStart(
    simulate(towerOf(scene.shape("start", "point").position, scene.dial("mass")), settings, FRAMES),
    settings,
  );
});

/** The weight that the contacts under a body hold up in a frame. */
export const heldUnder = ({ bodies, contacts }: Moment, i: number): number =>
  contacts.filter(({ b }) => b === bodies[i]).reduce((sum, { push, normal }) => sum + push * normal[1], 0) /
  (USUAL.gravity * USUAL.seconds);

/** What has become of the top box: how far down and aside it is, and its greatest speed up or down in the last second. */
export function outcomeOf({ frames }: Run): { sunk: number; aside: number; shiver: number } {
  const tops = frames.map(({ bodies }) => bodies.at(-1)!);
  const [first, last] = [tops[0]!.center, tops.at(-1)!.center];
  return {
    sunk: TOP[1] - last[1],
    aside: Math.hypot(last[0] - first[0], last[2] - first[2]),
    shiver: Math.max(...tops.slice(-60).map(({ velocity }) => Math.abs(velocity[1]))),
  };
}
