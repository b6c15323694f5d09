import { contact } from "../../../geometry/index.ts";
import { sub, type Vec3 } from "../../../vector.ts";
import type { LessonDefinition, Preset } from "../../frame/index.ts";
import { ko } from "./ko.ts";

const ballAt = (center: Vec3, radius = 1): Preset["shapes"] => ({
  ball: { kind: "sphere", label: "ball", center, radius },
  box: { kind: "aabb", label: "box", center: [0, 0, 0], halfSize: [1.5, 1, 1] },
});

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    face: {
      description: "A ball that dips into one face of a box.",
      shapes: ballAt([2.3, 0.2, 0]),
      view: [0.2, 0.3, 1],
    },
    edge: {
      description: "A ball that just touches an edge of a box.",
      shapes: ballAt([2.3, 1.6, 0]),
      view: [-0.15, 0.2, 1],
    },
    "corner-near-miss": {
      description: "A ball that is within its radius of a box on every axis, and still misses the corner.",
      shapes: ballAt([2.3, 1.8, -1.4]),
      view: [0.2, 0.27, 1],
      target: [0.9, 0.7, -0.5],
      zoom: 1.1,
    },
    "centre-inside": {
      description: "A ball whose centre is inside a box, so that clamping moves nothing.",
      shapes: ballAt([1, 0, 0], 0.75),
      view: [0.35, 0.3, 1],
      step: 2,
    },
    challenge: {
      description: "A ball beside a box, to be placed where a faulty test gets them wrong.",
      shapes: ballAt([3.2, 0, 0]),
      view: [0.15, 0.2, 1],
      target: [1.2, 0.5, 0],
    },
  },
  challenge: {
    task: "Keep the ball's centre within one radius of the box on x, on y and on z, yet leave a gap of a fifth of a radius or more.",
    check(scene) {
      const [ball, box] = [scene.shape("ball", "sphere"), scene.shape("box", "aabb")];
      const offset = sub(ball.center, box.center);
      const tooFar = offset.findIndex((x, i) => Math.abs(x) > box.halfSize[i]! + ball.radius);
      if (tooFar >= 0) return scene.say`On ${"xyz"[tooFar]!} the centre is more than a radius from the box.`;
      const { relation, distance } = contact(ball, box);
      if (relation !== "separate") return "They meet. Where does a box stay farthest from a ball?";
      return distance < ball.radius / 5 ? scene.say`The gap is only ${distance}.` : null;
    },
    moral: "A box grown by the radius calls this a hit. The true border is rounded at edges and corners.",
  },
};
