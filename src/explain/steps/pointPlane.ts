import type { Plane, Point, Sphere } from "../../geometry/shapes.ts";
import { ORIGIN, scale } from "../../geometry/vector.ts";
import { wording, type Draft, type StepContext } from "../context.ts";
import { dashed, endless, point, segment, thick } from "../draw.ts";
import { pure } from "../quantities.ts";
import { centreSymbol, dropTo, footOn, normalBeside, sideOf, signedDistanceRows, spoke } from "./terms.ts";
import { asBall } from "./views.ts";

export type PointPlaneSteps = {
  height(height: number): Draft;
  signedDistance(height: number, s: number): Draft;
  compare(s: number): Draft;
};

export function pointPlaneSteps(context: StepContext, shape: Point | Sphere, plane: Plane): PointPlaneSteps {
  const { tex } = context;
  const words = context.words.signedDistance;
  const { center, radius } = asBall(shape);
  const c = centreSymbol(context);
  const isPoint = shape.kind === "point";
  const normal = normalBeside(context, plane, center);
  return {
    height: (height) => ({
      words: wording(words.height, shape.kind),
      formula: [tex`\B{n} \cdot \A{${c}} = \B{${pure(plane.normal)}} \cdot \A{${center}} = ${height}`],
      marks: [
        normal,
        point(ORIGIN, "ink", "0"),
        endless(ORIGIN, plane.normal, "muted", "thin"),
        thick(ORIGIN, scale(plane.normal, height), "a", `n · ${c} = ${context.text(height)}`),
        dashed(center, scale(plane.normal, height), "muted"),
        point(center, "a", c),
      ],
    }),
    signedDistance: (height, s) => ({
      words: [...wording(words.subtract, "sentence"), sideOf(context, s)],
      formula: [tex`s = \B{n} \cdot \A{${c}} - \B{d} = ${height} - \B{${plane.distance}} = ${s}`],
      marks: [normal, ...dropTo(context, plane, center, c, s)],
    }),
    compare(s) {
      const q = footOn(plane, center);
      const size = Math.abs(s);
      return {
        words: isPoint
          ? wording(words.compareZero, context.hit ? "on" : "off")
          : wording(words.compareRadius, context.outcome(size, radius)),
        formula: [
          signedDistanceRows(context, plane, c, center, s)[1],
          isPoint
            ? tex`q = \A{p} - s \, \B{n} = ${q}`
            : tex`\lvert s \rvert = \lvert ${s} \rvert = ${size} \qquad \A{r} = \A{${radius}}`,
          context.versus(size, radius),
        ],
        marks: [
          point(center, "a"),
          point(q, "b", "q"),
          segment(center, q, context.tone, `s = ${context.text(s)}`),
          ...spoke(context, center, radius, q, "a"),
        ],
      };
    },
  };
}
