import { expect } from "vitest";
import { lesson } from "../../../src/lessons/response/friction/lesson.tsx";
import { angleOf, runOf } from "../../../src/lessons/response/friction/slope.ts";
import { changing, wordedBy } from "../worded.ts";

const claim = wordedBy(lesson);
const speed = (scene, frame) => Math.hypot(...runOf(scene).frames.at(frame).bodies[1].velocity);

export const cases = {
  sticks: claim("Sticks", (scene) => expect(speed(scene, -1)).toBeLessThan(1e-6)),
  cone: claim("Sticks", (scene) =>
    expect(lesson.verdict(changing(scene, { angle: 27 })).word).toBe("Slides"),
  ),
  slides: claim("Slides"),
  skids: claim("Skids"),
  rolls: claim("Rolls", (scene) =>
    expect(speed(changing(scene, { friction: 0.6 }), -1)).toBeCloseTo(speed(scene, -1), 6),
  ),
  challenge: claim("Skids"),
};

export const solution = { angle: 40, friction: 0.24 };
export const nearMiss = { angle: 40, friction: 0.23 };
export const falsePasses = { "a ball that never lands": { ...solution, start_position_z: 3 } };

export function quotes(of) {
  const [cone, slides, rolls] = ["cone", "slides", "rolls"].map((name) => of(name).scene);
  expect(Math.tan(angleOf(cone))).toBeCloseTo(cone.dial("friction"), 2);
  return {
    "whatever it weighs. For": [cone.dial("friction"), (180 / Math.PI) * Math.atan(cone.dial("friction"))],
    "theta), here": speed(slides, 70) - speed(slides, 10),
    "thrown at a speed of": of("skids").scene.dial("speed"),
    "tfrac{2}{5}": [],
    "frac{5}{2}": [],
    "frac{5}{7}": [],
    "That comes to": speed(rolls, -1),
  };
}
