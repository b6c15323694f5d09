import type { Vec3 } from "../../../vector.ts";
import { signedDistance } from "../../foundations/measures.ts";
import type { LessonDefinition, Preset } from "../../frame/index.ts";
import { ko } from "./ko.ts";

const ballAt = (center: Vec3): Preset["shapes"] => ({
  ball: { kind: "sphere", label: "ball", center, radius: 1.25 },
  plane: { kind: "plane", label: "plane", normal: [0.6, 0.8, 0], distance: 0.5 },
});

// Low over the plane, so that a gap shows.
const view: Vec3 = [0.05, 0.1, 1];

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    "in-front": {
      description: "A ball clear of a plane, on the side its normal points to.",
      shapes: ballAt([1.5, 2, 0]),
      view,
    },
    behind: {
      description: "A ball clear of a plane, on the side its normal points away from.",
      shapes: ballAt([-0.5, -1.5, 0]),
      view,
      zoom: 0.9,
    },
    tangent: {
      description: "A ball that rests on a plane at one point.",
      shapes: ballAt([1.25, 1.25, 0]),
      view,
    },
    circle: {
      description: "A plane cuts a circle of radius 1 from a ball.",
      shapes: ballAt([0.75, 1, 0]),
      view: [0.2, 0.35, 1],
      zoom: 0.85,
    },
    challenge: {
      description: "A ball, to be pushed most of the way through a plane.",
      shapes: ballAt([1.5, 2, 0]),
      view,
      target: [0.4, 0.6, 0],
      zoom: 1.05,
    },
  },
  challenge: {
    task: "With the ball's centre behind the plane, cut a circle half as wide as the ball (40% to 60%). Guess s first.",
    check(scene) {
      const { center, radius } = scene.shape("ball", "sphere");
      const s = signedDistance(scene.shape("plane", "plane"), center);
      if (Math.abs(s) >= radius) return "The plane cuts no circle yet.";
      const share = Math.sqrt(1 - (s / radius) ** 2);
      if (Math.abs(share - 0.5) > 0.1) return scene.say`The circle is ${100 * share}% as wide as the ball.`;
      return s > 0 ? "That is the right size, but the centre is in front." : null;
    },
    moral: "Half the width puts the centre 0.87 radii away, not 0.5: the circle grows fast at first.",
  },
};
