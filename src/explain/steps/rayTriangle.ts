import type { Triangle } from "../../geometry/shapes.ts";
import { along, mean, sub, type Vec3 } from "../../geometry/vector.ts";
import type { Mark } from "../marks.ts";
import type { Draft, StepContext } from "../pen.ts";
import { inequality, pure } from "../quantities.ts";
import { PARALLEL } from "../routines/basics.ts";
import { pointAt, type Line } from "../routines/views.ts";
import { rayTriangle as words } from "../words/triangles.ts";
import { longestSide, normalStep } from "./corners.ts";
import { dashed, point, pointer } from "./draw.ts";
import { crossing, solveRow } from "./rayPlane.ts";
import { weightsSteps, type WeightsSteps } from "./weights.ts";

export type RayTriangleSteps = WeightsSteps & {
  normal(n: Vec3 | null): Draft;
  approach(n: Vec3, s: number, rate: number): Draft;
  solve(n: Vec3, s: number, rate: number, t: number): Draft;
};

export function rayTriangleSteps(pen: StepContext, ray: Line, triangle: Triangle): RayTriangleSteps {
  const { tex } = pen;
  const { origin, direction } = ray;
  const middle = mean([triangle.a, triangle.b, triangle.c]);
  const sheet = (normal: Vec3): Mark => ({
    kind: "plane",
    through: middle,
    normal,
    radius: 0.8 * longestSide(triangle),
    tone: "b",
  });

  return {
    ...weightsSteps(pen, triangle, () => "line"),
    normal(n) {
      const step = normalStep(pen, triangle, n);
      return n ? step : { ...step, words: pen.hit ? words.collinearHit : words.collinearMiss };
    },
    approach(n, s, rate) {
      const parallel = Math.abs(rate) <= PARALLEL;
      const foot = along(origin, n, -s);
      return {
        words:
          words[!parallel ? "approach" : pen.hit ? "lyingHit" : pen.isZero(s) ? "lyingMiss" : "parallel"],
        formula: [
          tex`s = \B{n} \cdot (\A{o} - a) = \B{${pure(n)}} \cdot ${sub(origin, triangle.a)} = ${s}`,
          tex`\B{n} \cdot \A{u} = \B{${pure(n)}} \cdot \A{${pure(direction)}} = ${pure(rate)}`,
        ],
        marks: [
          sheet(n),
          pointer(middle, n, pen.unit, "b", "n"),
          pointer(origin, direction, pen.unit, "a", "u"),
          dashed(origin, foot, "ink", `s = ${pen.text(s)}`),
          point(foot, "ink"),
          point(triangle.a, "b", "a"),
        ],
      };
    },
    solve(n, s, rate, t) {
      const reaches = t >= 0 && t <= ray.length;
      const last =
        reaches || pen.hit
          ? tex`p = \A{o} + t \, \A{u} = ${pointAt(ray, t)}`
          : pen.verdict(`t = ${inequality(t, t < 0 ? 0 : ray.length, 0)}`);
      return {
        words: words[reaches ? "solve" : pen.hit ? "grazing" : t < 0 ? "behind" : "short"],
        formula: [solveRow(pen, s, rate, t), last],
        marks: [sheet(n), ...crossing(pen, ray, t, reaches ? "ink" : pen.tone)],
      };
    },
  };
}
