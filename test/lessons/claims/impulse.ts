import { expect } from "vitest";
import { lesson } from "../../../src/lessons/response/impulse/lesson.tsx";
import { runOf } from "../../../src/lessons/response/impulse/collision.ts";
import { speedAfter } from "../../../src/lessons/response/parts.tsx";
import { expectQuoted } from "../quoted.ts";
import { wordedBy } from "../worded.ts";

const claim = wordedBy(lesson);
const impact = (scene) => runOf(scene).frames[runOf(scene).zero];
const speeds = (scene) =>
  runOf(scene)
    .frames.at(-1)
    .bodies.map(({ velocity }) => velocity[0]);
const leave = (wanted) => (scene) => expectQuoted(speeds(scene), wanted);

export const cases = {
  glancing: claim("Bounce", (scene) => expect(impact(scene).bodies[0].velocity[1]).toBeLessThan(-0.5)),
  elastic: claim("Bounce", leave([0, 2])),
  dead: claim("No bounce", leave([1, 1])),
  heavy: claim("Bounce", leave([-1.2, 0.8])),
  light: claim("Bounce", leave([1.2, 3.2])),
  parting: claim("Parting", leave([2, 0])),
  challenge: claim("Bounce"),
};

export const solution = { start_position_y: 0, restitution: 0.5 };
export const nearMiss = { restitution: 0.5 };
export const falsePasses = { "equal balls": { start_position_y: 0, mass: 1 } };

export function quotes(of) {
  const { scene } = of("glancing");
  const [contact] = impact(scene).contacts;
  const heavy = of("heavy").scene;
  return {
    "both masses are": [
      scene.dial("mass"),
      scene.dial("restitution"),
      contact.speed,
      speedAfter(contact),
      contact.push,
    ],
    "Against a mass of": [heavy.dial("mass"), speeds(heavy).map(Math.abs)],
    "was struck, here at": speeds(of("light").scene)[1],
  };
}
