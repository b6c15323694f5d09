import { intersects, segment } from "../../../geometry/index.ts";
import { edgesOf } from "../../../geometry/triangle.ts";
import type { Vec3 } from "../../../vector.ts";
import type { LessonDefinition, Preset } from "../../frame/index.ts";
import { tooThin } from "../checks.ts";
import { ko } from "./ko.ts";

const boxAnd = (a: Vec3, b: Vec3, c: Vec3): Preset["shapes"] => ({
  box: { kind: "aabb", label: "box", center: [0, 0, 0], halfSize: [1, 1, 1] },
  triangle: { kind: "triangle", label: "T", a, b, c },
});

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    "edge-axis": {
      description:
        "A triangle's edge slants past a box's edge. Of 13 axes, only their cross product shows the gap.",
      shapes: boxAnd([2.6, 0.2, 0], [0.2, 2.6, 0], [2.8, 2.2, 0]),
      view: [-0.15, 0.4, 1],
      zoom: 0.85,
    },
    "box-face": {
      description: "A triangle wholly to the right of a box.",
      shapes: boxAnd([1.7, 0, 0], [3.6, -0.8, 0.6], [3.2, 1.4, -0.4]),
      view: [0.12, 0.3, 1],
    },
    "triangle-normal": {
      description: "A triangle faces a corner of the box, and its plane passes clear of it.",
      shapes: boxAnd([3, 0.5, -0.5], [0.5, 3, -0.5], [0.5, 0.5, -3]),
      view: [0.45, 0.2, 1],
      target: [0.8, 0.4, -0.8],
      zoom: 0.9,
    },
    overlapping: {
      description: "One edge of a triangle passes through the box, with all three corners outside it.",
      shapes: boxAnd([2.2, -0.8, 0], [-0.8, 2.2, 0], [2.4, 1.8, 0]),
      view: [0.25, 0.25, 1],
      target: [0.7, 0.2, 0],
      zoom: 0.9,
    },
    challenge: {
      description: "A large triangle with one corner in a box.",
      shapes: boxAnd([0.5, 0, 0], [3.5, -2, 0], [3.5, 2.5, 0]),
      view: [0.2, 0.25, 1],
      target: [0.5, 0, 0],
      zoom: 0.8,
    },
  },
  challenge: {
    task: "Make the triangle cut the box while none of its corners or edges touches it.",
    check(scene) {
      const [box, triangle] = [scene.shape("box", "aabb"), scene.shape("triangle", "triangle")];
      if (!intersects(box, triangle)) return "They are apart.";
      const touching = edgesOf(triangle).filter(([start, end]) => intersects(box, segment({ start, end })));
      if (touching.length === 0) return tooThin(box);
      return touching.length === 1
        ? "One edge still touches the box."
        : scene.say`${touching.length} edges still touch the box.`;
    },
    moral: "Testing a triangle’s corners and edges is not enough: a box can come through its middle.",
  },
};
