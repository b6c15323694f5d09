import { expect } from "vitest";
import { sharedSet } from "../../../src/geometry/sharedSet.ts";
import { dot, length, sub } from "../../../src/vector.ts";
import { expectQuoted, gapIn, ROUNDED } from "../quoted.ts";

const offset = (scene) => sub(scene.shape("b").center, scene.shape("a").center);
const radii = (scene) => [scene.shape("a").radius, scene.shape("b").radius];

export const cases = {
  apart: {
    word: "Separate",
    holds: (scene) =>
      expectQuoted([length(offset(scene)), radii(scene), gapIn(scene)], [2.86, [1.25, 0.75], 0.86], ROUNDED),
  },
  touching: {
    word: "Touching",
    holds: (scene) => expectQuoted([offset(scene), gapIn(scene)], [[1.6, 1.2, 0], 0]),
  },
  overlapping: {
    word: "Overlapping",
    holds(scene) {
      expectQuoted([length(offset(scene)), gapIn(scene)], [1.5, -0.5]);
      expect(sharedSet(scene.shape("a"), scene.shape("b")).kind).toBe("circle");
    },
  },
  contained: {
    word: "Inside",
    holds: (scene) => expect(length(offset(scene))).toBeLessThan(radii(scene)[0] - radii(scene)[1]),
  },
  "no-square-root": {
    word: "Separate",
    holds(scene) {
      const v = offset(scene);
      expectQuoted([v, dot(v, v), radii(scene)], [[2, 1, 0], 5, [1.25, 0.75]]);
    },
  },
  challenge: { word: "Separate", holds: (scene) => expect(gapIn(scene)).toBeGreaterThan(0) },
};

export const solution = { b_center_x: 1.8, b_center_y: 0 };
// So deep that the hasty test is right.
export const nearMiss = { b_center_x: 1.4, b_center_y: 0 };

export function quotes(of) {
  const v = (name) => sub(of(name).b.center, of(name).a.center);
  const { a, b, gap } = of("apart");
  const [reach, squared, depth] = [
    a.radius + b.radius,
    length(v("no-square-root")) ** 2,
    of("overlapping").gap,
  ];
  return {
    "Above, the centres are": [length(v("apart")), a.radius, b.radius, reach, gap],
    "Below, v =": [v("no-square-root"), squared, reach, reach ** 2, squared],
    "With v =": [v("touching"), length(v("touching")) ** 2],
    "has gone negative,": [length(v("overlapping")), reach, depth, -depth],
  };
}

export const falsePasses = {
  "a point on the surface, where both tests agree": {
    a_radius: 0,
    b_radius: 0.3,
    b_center_x: 0.1 + 0.2,
    b_center_y: 0,
  },
};
