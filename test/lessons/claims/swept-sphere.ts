import { expect } from "vitest";
import { barycentric, contact, sweep } from "../../../src/geometry/index.ts";
import { castIn } from "../../../src/lessons/moving-shapes/swept-sphere/cast.ts";
import { toTriangle } from "../../../src/lessons/moving-shapes/swept-sphere/times.ts";
import { scale } from "../../../src/vector.ts";

function hitIn(scene, times = 1) {
  const { ball, target, move } = castIn(scene);
  return sweep(ball, target, scale(move, times));
}

/** A touch on the face has three weights that are not 0, on an edge two, and on a corner one. */
const on = (part, weights) => ({
  word: "Hit",
  holds(scene) {
    const { ball, target, move } = castIn(scene);
    const { time, point } = hitIn(scene);
    expect(barycentric(target, point).filter((weight) => weight > 1e-6)).toHaveLength(weights);
    expect(toTriangle(ball, target, move)[part]).toBeCloseTo(time, 9);
  },
});

export const cases = {
  plane: { word: "Hit", holds: (scene) => expect(hitIn(scene).time).toBeCloseTo(0.5, 9) },
  sphere: {
    word: "Hit",
    holds(scene) {
      const { ball, target, move } = castIn(scene);
      expect([hitIn(scene) !== null, sweep({ ...ball, radius: 0 }, target, move)]).toEqual([true, null]);
    },
  },
  face: on("face", 3),
  edge: on("edge", 2),
  corner: on("corner", 1),
  "too-short": { word: "Miss", holds: (scene) => expect(hitIn(scene)).toBeNull() },
  challenge: on("face", 3),
};

export const solution = { end_position_z: 3.2 };
export const nearMiss = { end_position_z: 1 };
export const falsePasses = {
  "a miss": { end_position_y: 2 },
  "a start on the edge": { ball_center_x: 0, ball_center_y: 0, ball_center_z: 1.9, end_position_z: 4 },
  "a smaller triangle": { target_c_z: 0.3 },
};

export function quotes(of) {
  const { ball, target, move } = castIn(of("plane").scene);
  const round = of("sphere");
  return {
    "Above, the gap is": [contact(ball, target).distance, -move[1], hitIn(of("plane").scene).time],
    "grown one, with": [round.ball.radius + round.target.radius, hitIn(round.scene).time],
    "meets the corner at": hitIn(of("corner").scene).time,
    "The quadratic gives": 2 * hitIn(of("too-short").scene, 2).time,
  };
}
