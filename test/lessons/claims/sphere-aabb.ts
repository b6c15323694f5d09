import { closestPoint, contact, sphere } from "../../../src/geometry/index.ts";
import { add, along, sub } from "../../../src/geometry/vector.ts";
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
