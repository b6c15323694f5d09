import type { Ray, Segment, Triangle } from "../../geometry/shapes.ts";
import { along, distance, mean, sub } from "../../geometry/vector.ts";
import { Beyond, wording, type Draft, type StepContext } from "../context.ts";
import { dashed, point, pointer, segment } from "../draw.ts";
import { exact, pure } from "../quantities.ts";
import { EPSILON } from "../routines/basics.ts";
import type { Pair } from "../routines/lines.ts";
import type { LineTriangleSteps } from "../routines/triangle.ts";
import { isSliver, normalStep, planeMark } from "./corners.ts";
import { noLengthSteps } from "./noLength.ts";
import { crossing, solveRow } from "./rayPlane.ts";
import { asLine, pointAt } from "./views.ts";
import { weightsSteps } from "./weights.ts";

export function lineTriangleSteps(
  context: StepContext,
  shape: Ray | Segment,
  triangle: Triangle,
): LineTriangleSteps {
  const { tex } = context;
  const words = context.words.triangleHit;
  const line = asLine(shape);
  const { origin, direction } = line;

  return {
    ...noLengthSteps(context),
    ...weightsSteps(context, triangle, () => "line"),
    normal: (n) => normalStep(context, triangle, n),
    approach(n, s, rate) {
      if (isSliver(triangle)) throw new Beyond("sliver");
      const isParallel = Math.abs(rate) < EPSILON;
      if (isParallel && context.isZero(s)) throw new Beyond("edgeOn");
      const foot = along(origin, n, -s);
      return {
        words: [...wording(words.rate, isParallel ? "parallel" : "crossing"), ...context.asParallel(rate)],
        formula: [
          tex`s = \B{n} \cdot (\A{o} - a) = \B{${pure(n)}} \cdot ${sub(origin, triangle.a)} = ${s}`,
          tex`\B{n} \cdot \A{u} = \B{${pure(n)}} \cdot \A{${pure(direction)}} = ${pure(rate)}`,
        ],
        marks: [
          planeMark(triangle, n),
          pointer(mean([triangle.a, triangle.b, triangle.c]), n, context.unit, "b", "n"),
          pointer(origin, direction, context.unit, "a", "u"),
          dashed(origin, foot, "ink", `s = ${context.text(s)}`),
          point(foot, "ink"),
          point(triangle.a, "b", "a"),
        ],
      };
    },
    solve(n, s, rate, t) {
      const place = t < 0 ? "behind" : t > line.length ? "short" : "reaches";
      if (place !== "reaches" && context.isZero(Math.max(-t, t - line.length))) throw new Beyond("close");
      const last = {
        behind: context.verdict(tex`t = ${t} < 0`),
        short: context.verdict(tex`t = ${t} > ${line.length}`),
        reaches: tex`p = \A{o} + t \, \A{u} = ${pointAt(line, t)}`,
      }[place];
      return {
        words: wording(words.solve, place),
        formula: [solveRow(context, s, rate, t), last],
        marks: [planeMark(triangle, n), ...crossing(context, line, t, place === "reaches" ? "ink" : "gap")],
      };
    },
  };
}

export type EdgeOnSteps = { edgeOn(pair: Pair): Draft };

/** In the triangle's plane there is no crossing to weigh, and the least distance decides. */
export const edgeOnSteps = (context: StepContext): EdgeOnSteps => ({
  edgeOn({ p, q }) {
    const { tex } = context;
    const d = exact(distance(p, q));
    return {
      words: wording(context.words.triangleHit.edges, context.hit ? "hit" : "miss"),
      values: { distance: d },
      formula: [
        tex`\A{p} = \A{${p}} \qquad \B{q} = \B{${q}}`,
        tex`\lVert \A{p} - \B{q} \rVert = ${context.verdict(context.hit ? "0" : tex`${d} > 0`)}`,
      ],
      marks: context.hit
        ? [point(q, "hit", "p = q")]
        : [point(p, "a", "p"), point(q, "b", "q"), segment(p, q, "gap", context.text(d))],
    };
  },
});
