import { expect } from "vitest";
import { barycentric, intersects, planeFromTriangle, ray as rayOf } from "../../../src/geometry/index.ts";
import { explainMollerTrumbore } from "../../../src/lessons/rays/moller-trumbore/steps.ts";
import { add, along, cross, dot, sub } from "../../../src/vector.ts";
import { about, expectQuoted, ROUNDED } from "../quoted.ts";

/** det, β, γ and t, by way of the plane and not by the lesson's method. */
function unknowns(ray, triangle) {
  const { normal, distance } = planeFromTriangle(triangle);
  const t = (distance - dot(normal, ray.origin)) / dot(normal, ray.direction);
  const det = -dot(ray.direction, cross(sub(triangle.b, triangle.a), sub(triangle.c, triangle.a)));
  return [det, ...barycentric(triangle, along(ray.origin, ray.direction, t)).slice(1), t];
}

const claim = (word, steps, numbers, more) => ({
  word,
  holds(scene) {
    const [ray, triangle] = [scene.shape("ray"), scene.shape("triangle")];
    const result = explainMollerTrumbore(ray, triangle);
    expect([result.steps.length, result.intersects, intersects(ray, triangle)]).toEqual([
      steps,
      word === "Hit",
      word === "Hit",
    ]);
    if (numbers) expectQuoted(unknowns(ray, triangle), numbers, ROUNDED);
    more?.(ray, triangle);
  },
});

export const cases = {
  "own-coordinates": claim("Hit", 5, [16, 0.5, 0.25, 2.5]),
  "beta-out": claim("Miss", 3, [16, -0.25, 0.5, 2.5]),
  "gamma-out": claim("Miss", 4, [16, 0.75, 0.5, 1.25]),
  behind: claim("Miss", 5, [-16, 0.5, 0.25, -1.5]),
  grazing: claim("Hit", 5, [0.4, 0.5, 0.25, 3.75], (ray, triangle) => {
    expectQuoted(unknowns(rayOf({ ...ray, origin: add(ray.origin, [0, 0.05, 0]) }), triangle)[1], 1);
    expectQuoted((Math.asin(-ray.direction[1]) * 180) / Math.PI, 1, 0.5);
  }),
  parallel: claim("Miss", 2),
  challenge: claim("Hit", 5, [16, 0.5, 0.25, 2.5]),
};

export const solution = { ray_origin_y: -2, ray_direction_y: 0.8 };
export const nearMiss = { ray_direction_y: 0.8 };

export function quotes(of) {
  const solved = ({ ray, triangle }) => unknowns(ray, triangle);
  const [, beta, gamma] = solved(of("gamma-out"));
  const { ray, triangle } = of("grazing");
  const lifted = rayOf({ ...ray, origin: add(ray.origin, [0, 0.05, 0]) });
  return {
    "Above, \\det =": solved(of("own-coordinates")),
    "Here \\beta =": solved(of("beta-out"))[1],
    "in the strip, with": [beta, gamma, beta + gamma],
    "But t =": solved(of("behind"))[3],
    "comes in at about": [about((Math.asin(-ray.direction[1]) * 180) / Math.PI), unknowns(ray, triangle)[0]],
    "by just 0.05": [unknowns(ray, triangle)[1], unknowns(lifted, triangle)[1]],
  };
}
