import { expect } from "vitest";
import { signedArea } from "../../../src/explain/routines/triangle.ts";
import { barycentric, contact } from "../../../src/geometry/index.ts";
import { cross, length, scale, sub } from "../../../src/vector.ts";
import { near } from "../near.ts";

const claim = (word, areas, away) => ({
  word,
  holds(scene) {
    const [point, triangle] = [scene.shape("point"), scene.shape("triangle")];
    const { a, b, c } = triangle;
    const found = [
      [b, c],
      [c, a],
      [a, b],
    ].map((edge) => signedArea(point.position, ...edge, [0, 1, 0]));
    expect(found).toEqual(near(areas));
    expect(contact(point, triangle).distance).toBeCloseTo(away, 9);
  },
});

export const cases = {
  inside: claim("Inside", [2, 5, 3], 0),
  outside: claim("Outside", [-3, 8, 5], 1.2),
  "on-edge": claim("Inside", [0, 5, 5], 0),
  "edge-extension": claim("Outside", [-2, 12, 0], 1),
  "off-plane": claim("Outside", [2, 5, 3], 1.5),
  challenge: claim("Inside", [2, 5, 3], 0),
};

export const solution = { point_position_x: 0, point_position_z: -3 };
export const nearMiss = { ...solution, point_position_y: 0.2 };

export function quotes(of) {
  const { a, b, c } = of("inside").triangle;
  const whole = length(cross(sub(b, a), sub(c, a))) / 2;
  const areas = (name) => scale(barycentric(of(name).triangle, of(name).point.position), whole);
  return {
    "their numbers the areas:": [areas("inside"), whole],
    "its area is": [areas("outside")[0], whole],
    "the other two areas,": areas("edge-extension").slice(0, 2),
    "passes all three and is": of("off-plane").gap,
  };
}
