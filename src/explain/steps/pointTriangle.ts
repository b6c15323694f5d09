import type { Point, Sphere, Triangle } from "../../geometry/shapes.ts";
import { distance, sub } from "../../geometry/vector.ts";
import { wording, type StepContext } from "../context.ts";
import { arrow, dashed, point, pointer } from "../draw.ts";
import { pure } from "../quantities.ts";
import type { PointTriangleSteps } from "../routines/closest.ts";
import { normalStep, planeMark } from "./corners.ts";
import { asBall } from "./views.ts";
import { weightsSteps } from "./weights.ts";
import { withinRadiusSteps } from "./withinRadius.ts";

export function pointTriangleSteps(
  context: StepContext,
  shape: Point | Sphere,
  triangle: Triangle,
): PointTriangleSteps {
  const { tex } = context;
  const words = context.words.closestOnTriangle;
  const o = asBall(shape).center;
  const isPoint = shape.kind === "point";
  // In a flat figure there is no plane to drop to, so o is p.
  const name = context.normal ? "p" : "o";
  let inPlane = false;
  return {
    ...withinRadiusSteps(context, shape, name),
    ...weightsSteps(context, triangle, () => (isPoint && inPlane ? "point" : null)),
    normal: (n) => normalStep(context, triangle, n),
    collinear: (q) => ({
      words: wording(words.closest, "collinear"),
      formula: [tex`\A{${name}} = \A{${o}}`, tex`\B{q} = \B{${q}}`],
      marks: [point(o, "a", name), arrow(o, q, "ink"), point(q, "b", "q")],
    }),
    drop(n, s, p) {
      inPlane = Math.abs(s) <= context.slack;
      if (context.normal) return null;
      return {
        words: isPoint ? wording(words.inPlane, inPlane ? "on" : "off") : wording(words.drop, "sentence"),
        decides: isPoint && !inPlane,
        formula: [
          tex`s = \B{n} \cdot (\A{o} - a) = \B{${pure(n)}} \cdot ${sub(o, triangle.a)} = ${s}`,
          tex`p = \A{o} - s \, \B{n} = ${p}`,
        ],
        marks: [
          planeMark(triangle, n),
          pointer(triangle.a, n, context.unit, "b", "n"),
          ...(inPlane
            ? []
            : [point(o, "a", "o"), dashed(o, p, isPoint ? "gap" : "ink", `s = ${context.text(s)}`)]),
          point(triangle.a, "b", "a"),
          point(p, "ink", "p"),
        ],
      };
    },
    closest(p, q) {
      const inside = distance(p, q) <= context.slack;
      return {
        words: wording(words.closest, inside ? "inside" : "onEdge"),
        formula: [tex`p = ${p}`, tex`\B{q} = \B{${q}}`],
        marks: [
          dashed(o, p, "muted"),
          ...(inside ? [] : [point(p, "ink", "p"), arrow(p, q, "ink")]),
          point(q, "b", "q"),
        ],
      };
    },
  };
}
