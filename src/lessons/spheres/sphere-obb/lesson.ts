import { contact } from "../../../geometry/index.ts";
import { distance, type Vec3 } from "../../../vector.ts";
import { changed, type LessonDefinition, type Preset } from "../../frame/index.ts";
import { ko } from "./ko.ts";

// This turn gives the box the axes (0.8, 0.6, 0) and (−0.6, 0.8, 0), which are easy to dot by hand.
const TURN: Vec3 = [0, 0, Math.atan2(3, 4)];

const ballAt = (center: Vec3, rotation = TURN): Preset["shapes"] => ({
  ball: { kind: "sphere", label: "ball", center, radius: 0.75 },
  box: { kind: "obb", label: "box", center: [0, 0, 0], halfSize: [1.5, 0.5, 0.75], rotation },
});

const view: Vec3 = [0.2, 0.3, 1];

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    face: {
      description: "A ball just clear of the face of a turned box.",
      shapes: ballAt([-0.1, 1.8, 0]),
      view,
    },
    "own-frame": {
      description: "A ball's centre, measured along a turned box's own axes.",
      shapes: ballAt([-0.1, 1.8, 0]),
      view,
      step: 1,
    },
    edge: {
      description: "A ball that overlaps an edge of a turned box.",
      shapes: ballAt([2, 0.5, 0]),
      view: [0, 0.45, 1],
    },
    corner: {
      description: "A ball off the corner of a box that is turned about all three axes.",
      shapes: ballAt([2.6, 1.1, 0], [0.5, 0.5, 0.1]),
      view,
    },
    inside: {
      description: "A ball whose centre is inside a turned box.",
      shapes: ballAt([0.25, 0.5, 0]),
      view,
      step: 1,
    },
    challenge: {
      description: "A ball that a turned box can only just reach.",
      shapes: ballAt([2.3, 0.3, 0], [0, 0, 1.3]),
      view,
      zoom: 0.85,
    },
  },
  challenge: {
    task: "Make them meet while their centres stay at least 2.3 apart. Turn and move all you like, but resize nothing.",
    check(scene) {
      if (changed(scene, "ball_radius", "box_halfSize")) return "A size has changed: Reset brings it back.";
      const [ball, box] = [scene.shape("ball", "sphere"), scene.shape("box", "obb")];
      const apart = distance(ball.center, box.center);
      if (apart < 2.3) return scene.say`The centres are only ${apart} apart.`;
      const { relation, distance: gap } = contact(ball, box);
      return relation === "separate"
        ? scene.say`The gap is ${gap}. Which part of a box reaches farthest?`
        : null;
    },
    moral: "No face reaches this far. A corner lies 1.75 from the centre: that is the box's bounding sphere.",
  },
};
