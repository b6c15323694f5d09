import { intersects } from "../../../geometry/index.ts";
import { dot, sub, type Vec3 } from "../../../vector.ts";
import type { LessonDefinition, Preset } from "../../frame/index.ts";
import { NOISE } from "../../kit/numbers.ts";
import { ko } from "./ko.ts";

const startingAt = (origin: Vec3, description: string): Preset => ({
  description,
  shapes: {
    ray: { kind: "ray", label: "ray", origin, direction: [1, 0, 0] },
    ball: { kind: "sphere", label: "ball", center: [0, 0, 0], radius: 1.25 },
  },
  view: [0.1, 0.2, 1],
});

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    "two-roots": startingAt([-3, 0.75, 0], "A ray enters a ball at t = 2 and leaves it at t = 4."),
    tangent: startingAt([-3, 1.25, 0], "A ray grazes the top of a ball, at one point."),
    miss: startingAt([-3, 2, 0], "A ray passes above a ball, farther from its centre than the radius."),
    "from-inside": startingAt(
      [-0.5, 0.75, 0],
      "A ray starts inside a ball: one root is behind it and one ahead.",
    ),
    behind: startingAt([2, 0.75, 0], "A ray has a ball behind it, and both roots are negative."),
    challenge: startingAt([-3, 0.75, 0], "A ray aimed at a ball from outside."),
  },
  challenge: {
    task: "Make the ray hit the ball although the centre is behind its start, so that m is negative.",
    check(scene) {
      const [ray, ball] = [scene.shape("ray", "ray"), scene.shape("ball", "sphere")];
      if (dot(sub(ball.center, ray.origin), ray.direction) >= -NOISE)
        return "The centre is not behind the start yet.";
      return intersects(ray, ball) ? null : "m is negative, but the ray misses. Where else could it start?";
    },
    moral: "It takes a start in the ball. The shortcut “m < 0, so it misses” is safe only from outside.",
  },
};
