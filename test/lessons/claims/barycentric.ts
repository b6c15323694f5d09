import { expect } from "vitest";
import { barycentric } from "../../../src/geometry/index.ts";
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
