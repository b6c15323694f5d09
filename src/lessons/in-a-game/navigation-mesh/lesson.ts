import type { Dial, LessonDefinition, Preset } from "../../frame/index.ts";
import { NOISE } from "../../kit/numbers.ts";
import { finding, hit, miss } from "../../kit/verdicts.ts";
import { Drawing } from "./Drawing.tsx";
import { LEVEL, slopeOf } from "./level.ts";
import { weightsFromAbove } from "./locate.ts";
import { Notes } from "./Notes.tsx";
import { REACH_X, REACH_Z, STEPS } from "./order.ts";
import { walkOf } from "./walk.ts";
import { ko } from "./ko.ts";

type Spot = readonly [x: number, z: number];

const coordinate = (label: string, value: number, reach: number): Dial => ({
  label,
  value,
  min: -reach,
  max: reach,
  step: 1 / STEPS,
});

const trip = (description: string, start: Spot, goal: Spot, steepest = 45): Preset => ({
  description: `A floor of ${LEVEL.length} triangles runs round a pond, up a ramp and down a steep bank. ${description}`,
  shapes: {},
  dials: {
    goalX: coordinate("Goal x", goal[0], REACH_X),
    goalZ: coordinate("Goal z", goal[1], REACH_Z),
    startX: coordinate("Start x", start[0], REACH_X),
    startZ: coordinate("Start z", start[1], REACH_Z),
    steepest: { label: "Slope limit, °", value: steepest, min: 0, max: 60, step: 1 },
  },
  view: [-0.25, 0.72, 1],
  target: [0, 0.75, 0],
  zoom: 0.67,
});

// How near the challenge's height, and in weight how near the seam, is near enough.
const LEEWAY = 0.05;

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    "up-the-ramp": trip("An agent has walked from the mound to halfway up the ramp.", [-4, 1], [0, -2.5]),
    "on-a-seam": trip(
      "The agent stands on the edge that the ramp's two triangles share.",
      [-4, -1],
      [0, -1.75],
    ),
    "off-the-edge": trip("The agent is stopped at the pond's edge, short of its goal.", [0, 2.75], [1, -2]),
    "too-steep": trip("The agent is stopped at the foot of the bank.", [0.5, 2.5], [4.5, 0]),
    challenge: trip("The agent is to be brought to a given height.", [4, 2.5], [1, 2]),
  },
  Drawing,
  Notes,
  verdict(scene) {
    const walk = walkOf(scene);
    if (!walk) return miss("No floor", "No walkable triangle holds the start. Click one, or move the start.");
    const { arrived, barrier, end } = walk;
    if (barrier) {
      const detail = scene.say`The next triangle slopes at ${slopeOf(barrier)}°, and the limit is ${scene.dial("steepest")}°.`;
      return hit("Too steep", detail);
    }
    if (!arrived) return hit("At the edge", "A weight has fallen to 0, and no triangle lies beyond.");
    return finding(
      "On the mesh",
      scene.say`At height ${end.position[1]}, on a slope of ${slopeOf(end.triangle)}°.`,
    );
  },
  challenge: {
    task: "Bring the agent to height 1.5, on an edge that two triangles share. Within 0.05 is near enough.",
    check(scene) {
      const feet = walkOf(scene)?.end.position;
      if (!feet) return "The agent has no floor to stand on.";
      if (Math.abs(feet[1] - 1.5) > LEEWAY + NOISE) return scene.say`The agent is at height ${feet[1]}.`;
      const holders = LEVEL.filter((triangle) => Math.min(...weightsFromAbove(triangle, feet)) >= -LEEWAY);
      return holders.length > 1
        ? null
        : "The height is right. Now find a shared edge: one weight is 0 there.";
    },
    moral: "On a shared edge only its two corners have weight, so both triangles give the same height.",
  },
};
