import { sharedSet } from "../../../src/geometry/sharedSet.ts";
import { add, cross, dot, reject, scale } from "../../../src/geometry/vector.ts";
import { expectQuoted, gapIn } from "../quoted.ts";

const planes = (scene) => [scene.shape("a"), scene.shape("b")];

/** Whether the normals agree (1) or are opposite (−1), both planes' d, and the gap. */
const parallel = (sign, distances, gap) => (scene) => {
  const [a, b] = planes(scene);
  expectQuoted([dot(a.normal, b.normal), a.distance, b.distance, gapIn(scene)], [sign, distances, gap]);
};

/** The page's formula for a point of the line, held to the library's line. */
function nearestOnLine(scene) {
  const [a, b] = planes(scene);
  const u = cross(a.normal, b.normal);
  const sum = add(scale(cross(b.normal, u), a.distance), scale(cross(u, a.normal), b.distance));
  const p = scale(sum, 1 / dot(u, u));
  const { through, direction } = sharedSet(a, b);
  expectQuoted(p, reject(through, direction));
  return p;
}

export const cases = {
  crossing: {
    word: "Crossing",
    holds(scene) {
      const [a, b] = planes(scene);
      expectQuoted(
        [a.normal, b.normal, cross(a.normal, b.normal)],
        [
          [0, 1, 0],
          [0.8, 0.6, 0],
          [0, 0, -0.8],
        ],
      );
      expectQuoted([a.distance, b.distance, nearestOnLine(scene)], [0.5, 0.7, [0.5, 0.5, 0]]);
    },
  },
  parallel: { word: "Parallel", holds: parallel(1, [0.5, 2], 1.5) },
  coincident: { word: "Coincident", holds: parallel(-1, [0.5, -0.5], 0) },
  "opposite-normals": { word: "Parallel", holds: parallel(-1, [0.5, 0.5], 1) },
  challenge: { word: "Crossing", holds: (scene) => expectQuoted(nearestOnLine(scene), [1, 0.5, 0]) },
};

export const solution = { b_normal_x: 0.08, b_normal_y: 1, b_distance: 1.5 };
// Parallel: no line at all.
export const nearMiss = { b_normal_x: 0, b_normal_y: 1 };

export function quotes(of) {
  const { a, b } = of("crossing");
  const u = cross(a.normal, b.normal);
  const point = add(scale(cross(b.normal, u), a.distance), scale(cross(u, a.normal), b.distance));
  const distances = (name) => [of(name).a.distance, of(name).b.distance];
  return {
    "Cross the normals:": [a.normal, b.normal, u],
    "With d_A =": [distances("crossing"), scale(point, 1 / dot(u, u))],
    "the planes lie at": [distances("parallel"), of("parallel").gap],
    "the numbers, too:": distances("coincident"),
    "Both of these have d =": [of("opposite-normals").b.distance, of("opposite-normals").gap],
    "about 1e-16 long": [],
  };
}
