import { expect } from "vitest";
import { contact, interval } from "../../../src/geometry/index.ts";
import { dot, length, scale } from "../../../src/vector.ts";
import { wayOut } from "../../../src/lessons/separating-axes/push-out/wayOut.ts";
import { gapsOf } from "../axisGaps.ts";
import { near } from "../near.ts";

/** The lesson's own way out, once it has been held to the library's. */
function move(scene) {
  const boxes = [scene.shape("a"), scene.shape("b")];
  const { normal, distance } = contact(...boxes);
  expect(wayOut(...boxes)).toEqual(near(scale(normal, -distance)));
  return wayOut(...boxes);
}

export const cases = {
  "least-overlap": {
    word: "Overlapping",
    holds(scene) {
      expect(gapsOf(scene).slice(0, 3)).toEqual(near([-0.5, -1.6, -1.4]));
      expect(move(scene)).toEqual(near([0.5, 0, 0]));
    },
  },
  "other-side": { word: "Overlapping", holds: (scene) => expect(move(scene)).toEqual(near([-0.5, 0, 0])) },
  "right-through": {
    word: "Overlapping",
    holds(scene) {
      expect(2 * scene.shape("a").halfSize[0]).toBe(0.8);
      expect(move(scene)).toEqual(near([1, 0, 0]));
    },
  },
  turned: {
    word: "Overlapping",
    holds: (scene) => expect(dot(move(scene), scene.shape("b").axes[1])).toBeCloseTo(length(move(scene)), 9),
  },
  challenge: { word: "Overlapping", holds: (scene) => expect(move(scene)).toEqual(near([0, 0.3, 0])) },
};

export const solution = { b_center_x: 2.2 };
export const nearMiss = { b_center_x: 2 };

export function quotes(of) {
  const [{ a, b, scene }, through] = [of("least-overlap"), of("right-through")];
  const [p, q] = [interval(a, [1, 0, 0]), interval(b, [1, 0, 0])];
  return {
    "would have to move": gapsOf(scene).slice(0, 3).map(Math.abs),
    "the wall covers": [p.min, p.max, q.min, q.max, p.max - q.min, q.max - p.min],
    "The shadows share": [2 * through.a.halfSize[0], 2 * through.a.halfSize[0], -through.gap],
  };
}

export const falsePasses = { "only touching the side": { b_center_x: 2.4 } };
