import type { Point, Sphere, Triangle } from "../../geometry/shapes.ts";
import { distance, sub, type Vec3 } from "../../geometry/vector.ts";
import { Beyond, wording, type Draft, type StepContext } from "../context.ts";
import { arrow, dashed, point, pointer } from "../draw.ts";
import { pure } from "../quantities.ts";
import type { PointTriangleSteps } from "../routines/closest.ts";
import { isSliver, normalStep, planeMark } from "./corners.ts";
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
  function closest(p: Vec3, q = p): Draft {
    const inside = distance(p, q) <= context.slack;
    return {
      id: "closest",
      words: wording(words.closest, inside ? "inside" : "onEdge"),
      formula: [tex`p = ${p}`, tex`\B{q} = \B{${q}}`],
      marks: [
        dashed(o, p, "muted"),
        ...(inside ? [] : [point(p, "ink", "p"), arrow(p, q, "ink")]),
        point(q, "b", "q"),
      ],
    };
  }
  return {
    ...withinRadiusSteps(context, shape, name),
    ...weightsSteps(context, triangle, () => (isPoint && inPlane ? "point" : null)),
    normal: (n) => normalStep(context, triangle, n),
    drop(n, s, p) {
      if (isSliver(triangle)) throw new Beyond("sliver");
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
    inside: closest,
    onEdge: closest,
  };
}
