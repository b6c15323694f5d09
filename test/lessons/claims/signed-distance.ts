import { closestPoint, plane } from "../../../src/geometry/index.ts";
import { along, dot, scale } from "../../../src/vector.ts";
import { signedDistance } from "../../../src/lessons/foundations/measures.ts";
import { expectQuoted } from "../quoted.ts";

const partsOf = (scene) => [scene.shape("plane"), scene.shape("p").position];

const measures = (s) => (scene) => {
  const [sheet, p] = partsOf(scene);
  expectQuoted([signedDistance(sheet, p), along(p, sheet.normal, -s)], [s, closestPoint(sheet, p)]);
};

export const cases = {
  "in-front": {
    word: "In front",
    holds(scene) {
      const [{ normal, distance }, p] = partsOf(scene);
      measures(2)(scene);
      expectQuoted([normal, distance, p, dot([3, 4, 0], p) - 5], [[0.6, 0.8, 0], 1, [3, 1.5, 0], 10]);
    },
  },
  behind: { word: "Behind", holds: measures(-2) },
  "on-the-plane": { word: "On the plane", holds: measures(0) },
  "flipped-normal": {
    word: "Behind",
    holds(scene) {
      const [{ normal, distance }, p] = partsOf(scene);
      measures(-2)(scene);
      expectQuoted([normal, distance, p], [[-0.6, -0.8, 0], -1, [3, 1.5, 0]]);
    },
  },
  "two-conventions": {
    word: "Behind",
    holds(scene) {
      const [sheet, p] = partsOf(scene);
      measures(-1)(scene);
      expectQuoted(signedDistance(plane({ ...sheet, distance: -sheet.distance }), p), 1);
    },
  },
  challenge: { word: "In front", holds: measures(2) },
};

export const solution = { plane_normal_x: -1, plane_normal_y: 0, plane_distance: -1 };
// Both are in front.
export const nearMiss = { plane_distance: -1 };

export function quotes(of) {
  const s = (name) => signedDistance(of(name).plane, of(name).p.position);
  const [{ normal: n, distance: d }, p] = [of("in-front").plane, of("in-front").p.position];
  const two = of("two-conventions");
  return {
    "In the figure n =": [n, d, p, n[0] * p[0], n[1] * p[1], dot(n, p), s("in-front")],
    "The equation": [scale(n, 5), 5 * d, 5 * s("in-front")],
    "as the first, with s =": s("behind"),
    "first figure again, with s =": s("flipped-normal"),
    "Here the point is": [-s("two-conventions"), dot(two.plane.normal, two.p.position) + two.plane.distance],
  };
}
