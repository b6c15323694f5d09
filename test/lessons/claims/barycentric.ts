import { expect } from "vitest";
import { barycentric } from "../../../src/geometry/index.ts";
import { cross, length, scale, sub } from "../../../src/vector.ts";
import { near } from "../near.ts";

const claim = (word, weights) => ({
  word,
  holds: (scene) =>
    expect(barycentric(scene.shape("triangle"), scene.shape("point").position)).toEqual(near(weights)),
});

export const cases = {
  areas: claim("Inside", [0.2, 0.3, 0.5]),
  colour: claim("Inside", [0.15, 0.7, 0.15]),
  negative: claim("Outside", [-0.3, 0.8, 0.5]),
  challenge: claim("Inside", [0.2, 0.3, 0.5]),
};

export const solution = { point_position_x: 2.6, point_position_y: -0.8 };
export const nearMiss = { point_position_x: 2.5, point_position_y: 0 };

export function quotes(of) {
  const weights = ({ point, triangle }) => barycentric(triangle, point.position);
  const {
    point,
    triangle: { a, b, c },
  } = of("areas");
  const [area, shares] = [length(cross(sub(b, a), sub(c, a))) / 2, weights(of("areas"))];
  const [[alpha, beta], [negative]] = [weights(of("colour")), weights(of("negative"))];
  return {
    "the areas are": [
      scale(shares, area),
      area,
      [a, b, c].map(([x, y], i) => [shares[i], x, y]),
      point.position.slice(0, 2),
    ],
    "This point is": [100 * beta, 100 * alpha],
    "Here \\alpha =": [negative, -negative],
  };
}
