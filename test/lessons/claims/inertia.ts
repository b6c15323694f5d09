import { expect } from "vitest";
import { lesson } from "../../../src/lessons/response/inertia/lesson.tsx";
import { runOf } from "../../../src/lessons/response/inertia/blow.ts";
import { length } from "../../../src/vector.ts";
import { wordedBy } from "../worded.ts";

const claim = wordedBy(lesson);
const blow = (scene) => runOf(scene).frames[runOf(scene).zero].contacts[0];
const spinsAbout = (axis) => (scene) =>
  expect(Math.abs(blow(scene).b.spin[axis])).toBeCloseTo(length(blow(scene).b.spin), 9);

export const cases = {
  "off-centre": claim("Spin", spinsAbout(2)),
  centre: claim("No spin"),
  "end-over-end": claim("Spin", spinsAbout(2)),
  twirl: claim("Spin", spinsAbout(1)),
  challenge: claim("Spin"),
};

export const solution = { start_position_y: 0.5 };
export const nearMiss = { start_position_y: 0.4 };
export const falsePasses = { "a shot that misses": { start_position_y: 3 } };

export function quotes(of) {
  const [off, centre, over, twirl] = ["off-centre", "centre", "end-over-end", "twirl"].map((name) =>
    blow(of(name).scene),
  );
  return {
    "Above, the lever is": [
      off.point[1],
      off.push,
      1,
      1 / off.b.inverseInertia[2],
      off.b.velocity[0],
      length(off.b.spin),
    ],
    "a larger impulse,": centre.push,
    "h_z)}{3}": [],
    "About that axis": [1 / over.b.inverseInertia[2], over.point[1], length(over.b.spin)],
    "near the axis, and": [1 / twirl.b.inverseInertia[1], length(twirl.b.spin)],
  };
}
