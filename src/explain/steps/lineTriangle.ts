import type { Ray, Segment, Triangle } from "../../geometry/shapes.ts";
import { along, distance, mean, sub, type Vec3 } from "../../geometry/vector.ts";
import { wording, type Draft, type StepContext } from "../context.ts";
import { dashed, point, pointer, segment } from "../draw.ts";
import { exact, pure } from "../quantities.ts";
import { PARALLEL } from "../routines/basics.ts";
import { closestToTriangle } from "../routines/endsAndEdges.ts";
import { pointAt, type NoLengthSteps } from "../routines/lines.ts";
import type { WeightsSteps } from "../routines/triangle.ts";
import { normalStep, planeMark } from "./corners.ts";
import { noLengthSteps } from "./noLength.ts";
import { crossing, solveRow } from "./rayPlane.ts";
import { asLine } from "./views.ts";
import { weightsSteps } from "./weights.ts";

export type LineTriangleSteps = WeightsSteps &
  NoLengthSteps & {
    normal(n: Vec3 | null): Draft | null;
    collinear(): Draft;
    approach(n: Vec3, s: number, rate: number): Draft | null;
    edgeOn(): Draft;
    solve(n: Vec3, s: number, rate: number, t: number): Draft;
    closeCall(): Draft | null;
  };

export function lineTriangleSteps(
  context: StepContext,
  shape: Ray | Segment,
  triangle: Triangle,
): LineTriangleSteps {
  const { tex, slack } = context;
  const words = context.words.triangleHit;
  const line = asLine(shape);
  const { origin, direction } = line;
  const weighing = weightsSteps(context, triangle, () => "line");
  let decidedByWeights = false;

  /** Where there is no clean crossing to weigh, the least distance decides. */
  function edgesStep(): Draft {
    const [p, q] = closestToTriangle(line, triangle, slack);
    const d = exact(distance(p, q));
    return {
      words: wording(words.edges, context.hit ? "hit" : "miss"),
      values: { distance: d },
      formula: [
        tex`\A{p} = \A{${p}} \qquad \B{q} = \B{${q}}`,
        tex`\lVert \A{p} - \B{q} \rVert = ${context.verdict(context.hit ? "0" : tex`${d} > 0`)}`,
      ],
      marks: context.hit
        ? [point(q, "hit", "p = q")]
        : [point(p, "a", "p"), point(q, "b", "q"), segment(p, q, "gap", context.text(d))],
    };
  }

  return {
    ...noLengthSteps(context),
    ...weighing,
    normal: (n) => normalStep(context, triangle, n),
    collinear: edgesStep,
    approach(n, s, rate) {
      if (context.normal) return null;
      const foot = along(origin, n, -s);
      const course = Math.abs(rate) > PARALLEL ? "crossing" : Math.abs(s) > slack ? "parallel" : "inPlane";
      return {
        words: wording(words.rate, course),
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
    edgeOn: edgesStep,
    solve(n, s, rate, t) {
      const margin = slack / Math.abs(rate);
      const place = t < -margin ? "behind" : t > line.length + margin ? "short" : "reaches";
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
    weights(...values) {
      const draft = weighing.weights(...values);
      decidedByWeights = draft.decides === true;
      return draft;
    },
    closeCall: () => (decidedByWeights ? null : edgesStep()),
  };
}
