import { cornersOf } from "../../../geometry/box.ts";
import { contact, intersects, point, type AABB } from "../../../geometry/index.ts";
import type { Vec3 } from "../../../vector.ts";
import type { LessonDefinition, Preset } from "../../frame/index.ts";
import { ko } from "./ko.ts";

const secondAt = (center: Vec3, halfSize: Vec3 = [0.75, 0.5, 0.5]): Preset["shapes"] => ({
  a: { kind: "aabb", label: "A", center: [0, 0, 0], halfSize: [1, 0.75, 0.75] },
  b: { kind: "aabb", label: "B", center, halfSize },
});

const cornersInside = (inner: AABB, outer: AABB): number =>
  cornersOf(inner).filter((position) => intersects(point({ position }), outer)).length;

const look = { view: [0.3, 0.35, 1], zoom: 0.9 } as const;

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    "three-intervals": {
      description: "Two boxes whose intervals overlap on x, on y and on z.",
      shapes: secondAt([1.25, 0.5, 0.25]),
      ...look,
    },
    "apart-on-one-axis": {
      description: "Two boxes whose intervals overlap on x and on z, with a gap on y.",
      shapes: secondAt([0.75, 1.75, 0.25]),
      view: [0.35, 0.15, 1],
    },
    touching: {
      description: "Two boxes that touch face to face.",
      shapes: secondAt([1.75, 0.5, 0]),
      ...look,
    },
    contained: {
      description: "A small box wholly inside a large one.",
      shapes: secondAt([0.25, 0, 0], [0.5, 0.25, 0.25]),
      ...look,
      zoom: 0.8,
    },
    challenge: {
      description: "Two boxes to move and resize.",
      shapes: secondAt([2.25, 0, 0], [0.5, 0.5, 0.5]),
      ...look,
    },
  },
  challenge: {
    task: "Make the boxes overlap with no corner of either inside the other. You will need to resize one.",
    check(scene) {
      const [a, b] = [scene.shape("a", "aabb"), scene.shape("b", "aabb")];
      if (contact(a, b).relation !== "overlapping") return "They do not overlap yet.";
      const inside = cornersInside(a, b) + cornersInside(b, a);
      if (inside === 0) return null;
      return scene.say`Corners inside the other box: ${inside}. Could one box pass right through?`;
    },
    moral: "Testing sixteen corners would call this a miss. Three intervals get it right, with less work.",
  },
};
