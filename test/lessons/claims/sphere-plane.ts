import { sharedSet } from "../../../src/geometry/sharedSet.ts";
import { signedDistance } from "../../../src/lessons/foundations/measures.ts";
import { dot } from "../../../src/vector.ts";
import { expectQuoted, gapIn, ROUNDED } from "../quoted.ts";

const lies = (s, gap) => (scene) => {
  const { center, radius } = scene.shape("ball");
  expectQuoted([signedDistance(scene.shape("plane"), center), radius, gapIn(scene)], [s, 1.25, gap]);
};

export const cases = {
  "in-front": {
    word: "Separate",
    holds(scene) {
      const { normal, distance } = scene.shape("plane");
      lies(2, 0.75)(scene);
      expectQuoted([normal, distance, scene.shape("ball").center], [[0.6, 0.8, 0], 0.5, [1.5, 2, 0]]);
    },
  },
  behind: { word: "Separate", holds: lies(-2, 0.75) },
  tangent: { word: "Touching", holds: lies(1.25, 0) },
  circle: {
    word: "Crossing",
    holds(scene) {
      lies(0.75, -0.5)(scene);
      expectQuoted(sharedSet(scene.shape("ball"), scene.shape("plane")).radius, 1);
    },
  },
  challenge: {
    word: "Separate",
    holds(scene) {
      const ball = scene.shape("ball");
      const sheet = { ...scene.shape("plane"), distance: 2.5 + 0.87 * ball.radius };
      lies(2, 0.75)(scene);
      expectQuoted(sharedSet(ball, sheet).radius / ball.radius, 0.5, 2 * ROUNDED);
    },
  },
};

export const solution = { ball_center_x: -0.35, ball_center_y: -0.47 };
// The right circle, from the wrong side.
export const nearMiss = { ball_center_x: 0.95, ball_center_y: 1.27 };

export function quotes(of) {
  const s = ({ ball, plane }) => signedDistance(plane, ball.center);
  const [{ ball, plane, gap }, circle] = [of("in-front"), of("circle")];
  return {
    "centre on the normal:": [plane.normal, ball.center, dot(plane.normal, ball.center)],
    "Subtract d =": [plane.distance, s(of("in-front")), ball.radius, gap],
    "Here s =": [s(of("behind")), s(of("behind")), of("behind").ball.radius],
    "Here that is": [
      circle.ball.radius,
      s(circle),
      Math.sqrt(circle.ball.radius ** 2 - s(circle) ** 2),
      -circle.gap,
    ],
  };
}
