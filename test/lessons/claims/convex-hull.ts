import { expect } from "vitest";
import { hull } from "../../../src/geometry/index.ts";
import { lesson, pointsIn } from "../../../src/lessons/convex-shapes/convex-hull/lesson.tsx";
import { heightAbove, quickhull } from "../../../src/lessons/convex-shapes/convex-hull/quickhull.ts";

const claim = (word, more) => ({
  word,
  holds(scene) {
    const points = pointsIn(scene);
    const { faces, rounds } = quickhull(points);
    expect(lesson.verdict(scene).word).toBe(word);
    expect(new Set(faces.flat())).toEqual(new Set(hull({ points }).surface.corners));
    more?.(rounds);
  },
});

export const cases = {
  "furthest-point": claim("Furthest point"),
  horizon: claim("Horizon", ([, round]) => expect(round.visible.length).toBeGreaterThan(1)),
  "new-faces": claim("New faces"),
  finished: claim("Done"),
  coplanar: claim("Done"),
  challenge: claim("Done"),
};

export const solution = { p8_position_x: -1.5, p8_position_y: -1, p8_position_z: 0.6 };
export const nearMiss = { p8_position_x: -0.5 };

export function quotes(of) {
  const { rounds } = quickhull(pointsIn(of("furthest-point").scene));
  const points = pointsIn(of("coplanar").scene);
  const { corners, faces } = hull({ points }).surface;
  return {
    "the one with h =": heightAbove(rounds[0].base, rounds[0].point),
    "This one took": rounds.length,
    "a tolerance. Here": [points.length, corners.length, quickhull(points).faces.length, faces.length],
  };
}
