import { project } from "../../../src/geometry/index.ts";
import { dot, length, unit } from "../../../src/geometry/vector.ts";
import { split } from "../../../src/lessons/foundations/measures.ts";
import { along, normalize, sub } from "../../../src/vector.ts";
import { expectQuoted } from "../quoted.ts";

const tips = (scene) => [scene.shape("v").position, scene.shape("a").position];

const casts = (t) => (scene) => {
  const [v, a] = tips(scene);
  const found = split(v, unit(a));
  expectQuoted([found.t, found.shadow], [t, project(v, a)]);
};

export const cases = {
  along: {
    word: "Along",
    holds(scene) {
      const [v, a] = tips(scene);
      const { shadow, rest } = split(v, unit(a));
      casts(4)(scene);
      expectQuoted([v, a, length(a), unit(a), dot(v, a)], [[2, 4, 0], [4, 3, 0], 5, [0.8, 0.6, 0], 20]);
      expectQuoted([shadow, rest, length(rest)], [[3.2, 2.4, 0], [-1.2, 1.6, 0], 2]);
    },
  },
  against: { word: "Against", holds: casts(-2) },
  perpendicular: {
    word: "Perpendicular",
    holds(scene) {
      casts(0)(scene);
      expectQuoted(tips(scene), [
        [-3, 4, 0],
        [4, 3, 0],
      ]);
    },
  },
  challenge: { word: "Along", holds: casts(4) },
};

export const solution = { v_position_x: -3.5, v_position_y: 3 };
// The right shadow, from a vector that is too short.
export const nearMiss = { v_position_x: -2, v_position_y: 1 };

export function quotes(of) {
  const [v, a] = [of("along").v.position, of("along").a.position];
  const u = normalize(a);
  const rest = along(v, u, -dot(v, u));
  const square = of("perpendicular").v.position;
  return {
    "The axis (": [a, length(a), u],
    "For v =": [v, v[0] * u[0], v[1] * u[1], dot(v, u)],
    "as a vector:": [sub(v, rest), rest, length(rest)],
    "Here that is": [dot(v, a), length(a)],
    "Past 90°": dot(of("against").v.position, u),
    "shrinks to a point:": [square, a, dot(square, a)],
  };
}
