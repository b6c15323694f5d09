import { expect } from "vitest";
import { toBoxFrame } from "../../../src/geometry/box.ts";
import { closestPoint, contact } from "../../../src/geometry/index.ts";
import { distance, length, sub } from "../../../src/vector.ts";
import { expectQuoted, gapIn } from "../quoted.ts";

const local = (scene) =>
  toBoxFrame(scene.shape("box"), sub(scene.shape("ball").center, scene.shape("box").center));

function workedExample(scene) {
  const [{ center, radius }, box] = [scene.shape("ball"), scene.shape("box")];
  expectQuoted(
    [center, box.center, box.axes.slice(0, 2)],
    [
      [-0.1, 1.8, 0],
      [0, 0, 0],
      [0.8, 0.6, 0],
      [-0.6, 0.8, 0],
    ],
  );
  expectQuoted(
    [local(scene), box.halfSize],
    [
      [1, 1.5, 0],
      [1.5, 0.5, 0.75],
    ],
  );
  expectQuoted([closestPoint(box, center), radius, gapIn(scene)], [[0.5, 1, 0], 0.75, 0.25]);
}

export const cases = {
  face: { word: "Separate", holds: workedExample },
  "own-frame": { word: "Separate", holds: workedExample },
  edge: {
    word: "Overlapping",
    holds: (scene) => expectQuoted([local(scene), gapIn(scene)], [[1.9, -0.8, 0], 0.5 - 0.75]),
  },
  corner: {
    word: "Separate",
    holds: (scene) =>
      local(scene).forEach((x, i) => expect(Math.abs(x)).toBeGreaterThan(scene.shape("box").halfSize[i])),
  },
  inside: {
    word: "Overlapping",
    holds: (scene) =>
      expectQuoted(contact(scene.shape("box"), scene.shape("ball")).normal, scene.shape("box").axes[1]),
  },
  challenge: {
    word: "Separate",
    holds(scene) {
      const { halfSize } = scene.shape("box");
      expectQuoted(length(halfSize), 1.75);
      expect(Math.max(...halfSize) + scene.shape("ball").radius, "what a face reaches").toBeLessThan(2.3);
    },
  },
};

export const solution = { box_rotation_y: 0.4, box_rotation_z: 0.3 };
// A face points straight at the ball.
export const nearMiss = { box_rotation_z: 0.13 };

export function quotes(of) {
  const { ball, box, gap } = of("face");
  const q = closestPoint(box, ball.center);
  const edge = of("edge").ball.center;
  const cut = toBoxFrame(box, sub(edge, closestPoint(box, edge))).map(Math.abs);
  const inside = toBoxFrame(box, of("inside").ball.center);
  const faces = inside.map((x, i) => box.halfSize[i] - Math.abs(x));
  return {
    "Below, the centre is at": [inside, faces, faces[1], ball.radius, -of("inside").gap],
    "The offset is": [sub(ball.center, box.center), box.axes.slice(0, 2), toBoxFrame(box, ball.center)],
    "Clamp to h =": [box.halfSize, toBoxFrame(box, q)],
    "its axes, to q =": [q, distance(q, ball.center), ball.radius, gap],
    "frame this centre is": [toBoxFrame(box, edge), cut[0], cut[1], length(cut)],
  };
}
