import { closestPoint, contact, sphere } from "../../../src/geometry/index.ts";
import { add, along, dot, length, sub } from "../../../src/vector.ts";
import { expectQuoted, gapIn, ROUNDED } from "../quoted.ts";

/** How far the centre is beyond the box on each axis, and the gap that this leaves. */
const beyond =
  (offset, gap, r = 1) =>
  (scene) => {
    const [{ center, radius }, box] = [scene.shape("ball"), scene.shape("box")];
    expectQuoted([sub(center, closestPoint(box, center)), radius, gapIn(scene)], [offset, r, gap]);
  };

export const cases = {
  face: {
    word: "Overlapping",
    holds(scene) {
      const box = scene.shape("box");
      beyond([0.8, 0, 0], -0.2)(scene);
      expectQuoted(
        [scene.shape("ball").center, box.center, box.halfSize],
        [
          [2.3, 0.2, 0],
          [0, 0, 0],
          [1.5, 1, 1],
        ],
      );
    },
  },
  edge: { word: "Touching", holds: beyond([0.8, 0.6, 0], 0) },
  "corner-near-miss": {
    word: "Separate",
    holds(scene) {
      beyond([0.8, 0.8, -0.4], 0.2)(scene);
      // The gaps, in radii, when the centre is on an edge and on a corner of the grown box.
      const [{ radius }, box] = [scene.shape("ball"), scene.shape("box")];
      const gapAt = (way) =>
        contact(box, sphere({ center: along(add(box.center, box.halfSize), way, radius), radius })).distance /
        radius;
      expectQuoted([gapAt([1, 1, 0]), gapAt([1, 1, 1])], [0.41, 0.73], ROUNDED);
    },
  },
  "centre-inside": { word: "Overlapping", holds: beyond([0, 0, 0], -1.25, 0.75) },
  challenge: { word: "Separate", holds: beyond([1.7, 0, 0], 0.7) },
};

export const solution = { ball_center_x: 2.45, ball_center_y: 1.9, ball_center_z: -0.3 };
export const nearMiss = { ball_center_x: 2.3, ball_center_y: 1.8 };

export function quotes(of) {
  const past = ({ ball, box }) => sub(ball.center, closestPoint(box, ball.center)).map(Math.abs);
  const [{ ball, box }, corner, inside] = [of("face"), of("corner-near-miss"), of("centre-inside")];
  const [[x], edge] = [past(of("face")), past(of("edge"))];
  return {
    "This box runs from": [sub(box.center, box.halfSize), add(box.center, box.halfSize)],
    "The centre is (": [ball.center, closestPoint(box, ball.center), x, x * x, ball.radius ** 2],
    "This centre is": [edge[0], edge[1], edge[0], edge[1], dot(edge, edge)],
    "Here the centre is": [past(corner), length(past(corner)), corner.gap],
    "gaps of up to": [2, 1, Math.sqrt(2) - 1, 3, 1, Math.sqrt(3) - 1],
    "nearest face: that is": [-inside.gap - inside.ball.radius, inside.ball.radius, -inside.gap],
  };
}
