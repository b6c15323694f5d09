import { expect } from "vitest";
import { contact, point } from "../../../src/geometry/index.ts";
import { differenceOf } from "../../../src/lessons/convex-shapes/pairs.ts";
import { expectQuoted, gapIn } from "../quoted.ts";

const claim = (word) => ({
  word,
  holds(scene) {
    const difference = differenceOf(scene.shape("a"), scene.shape("b"));
    const { distance } = contact(difference, point({ position: [0, 0, 0] }));
    expectQuoted(distance, gapIn(scene));
    expect(distance > 0).toBe(word === "Separate");
  },
});

export const cases = {
  flat: claim("Separate"),
  overlapping: claim("Overlapping"),
  solid: claim("Separate"),
  challenge: claim("Separate"),
};

export const solution = { b_position_x: 2.1, b_position_y: 0.3 };
export const nearMiss = { b_position_x: 2.3, b_position_y: 0.3 };
export const falsePasses = { "touching along an edge": { b_position_x: 1.85, b_position_y: 0.9 } };
