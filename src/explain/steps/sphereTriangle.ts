import type { Triangle } from "../../geometry/shapes.ts";
import { distance, mean, sub, type Vec3 } from "../../geometry/vector.ts";
import type { Draft, StepContext } from "../pen.ts";
import { pure } from "../quantities.ts";
import type { Ball } from "../routines/views.ts";
import { triangle as words } from "../words/triangles.ts";
import { longestSide, normalStep } from "./corners.ts";
import { arrow, dashed, point, pointer } from "./draw.ts";
import { weightsSteps, type WeightsSteps } from "./weights.ts";
import { withinRadiusSteps, type WithinRadiusSteps } from "./withinRadius.ts";

export type SphereTriangleSteps = WeightsSteps &
  WithinRadiusSteps & {
    normal(n: Vec3 | null): Draft;
    drop(n: Vec3, s: number, p: Vec3): Draft;
    closest(p: Vec3, q: Vec3): Draft;
  };

export function sphereTriangleSteps(pen: StepContext, sphere: Ball, triangle: Triangle): SphereTriangleSteps {
  const { tex } = pen;
  const o = sphere.center;
  const isPoint = pen.kinds[0] === "point";
  let inPlane = false;
  return {
    ...withinRadiusSteps(pen, sphere, "o"),
    ...weightsSteps(pen, triangle, () => (isPoint && inPlane ? "point" : null)),
    normal: (n) => normalStep(pen, triangle, n),
    drop(n, s, p) {
      inPlane = Math.abs(s) <= pen.slack;
      return {
        words: !isPoint ? words.drop : inPlane ? words.inPlane : words.offPlane,
        decides: isPoint && !inPlane,
        formula: [
          tex`s = \B{n} \cdot (\A{o} - a) = \B{${pure(n)}} \cdot ${sub(o, triangle.a)} = ${s}`,
          tex`p = \A{o} - s \, \B{n} = ${p}`,
        ],
        marks: [
          {
            kind: "plane",
            through: mean([triangle.a, triangle.b, triangle.c]),
            normal: n,
            radius: 0.8 * longestSide(triangle),
            tone: "b",
          },
          pointer(triangle.a, n, pen.unit, "b", "n"),
          ...(inPlane
            ? []
            : [point(o, "a", "o"), dashed(o, p, isPoint ? "gap" : "ink", `s = ${pen.text(s)}`)]),
          point(triangle.a, "b", "a"),
          point(p, "ink", "p"),
        ],
      };
    },
    closest(p, q) {
      const inside = distance(p, q) <= pen.slack;
      return {
        words: inside ? words.closestInside : words.closestOnEdge,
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
