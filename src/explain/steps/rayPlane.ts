import type { Plane, Ray } from "../../geometry/shapes.ts";
import { along } from "../../geometry/vector.ts";
import { wording, type Draft, type StepContext } from "../context.ts";
import { dashed, point, pointer, segment, thick } from "../draw.ts";
import type { Mark } from "../marks.ts";
import { exact, pure } from "../quantities.ts";
import { EPSILON } from "../routines/basics.ts";
import { signedDistance } from "../routines/closest.ts";
import { lineAlong, type Line } from "../routines/lines.ts";
import { dropTo, normalBeside, sideOf, signedDistanceRows } from "./terms.ts";
import { pointAt } from "./views.ts";

export type RayPlaneSteps = {
  signedDistance(s: number): Draft;
  rate(rate: number): Draft;
  solve(s: number, rate: number, t: number): Draft;
  ahead(t: number): Draft;
};

/** t = −s / (n · u) with its numbers. */
export const solveRow = ({ tex }: StepContext, s: number, rate: number, t: number): string =>
  tex`t = -\frac{s}{\B{n} \cdot \A{u}} = -\frac{${s}}{${exact(rate)}} = ${t}`;

/** The way from the origin to where the line meets a plane: dashed where that is beyond its ends. */
export function crossing(context: StepContext, line: Line, t: number, tone: "ink" | "hit" | "gap"): Mark[] {
  const p = pointAt(line, t);
  const stroke = t < 0 || t > line.length ? dashed : thick;
  return [stroke(line.origin, p, tone === "ink" ? "a" : tone, `t = ${context.text(t)}`), point(p, tone, "p")];
}

export function rayPlaneSteps(context: StepContext, shape: Ray, plane: Plane): RayPlaneSteps {
  const { tex } = context;
  const words = context.words.planeHit;
  const ray = lineAlong(shape);
  const { origin, direction } = ray;
  const startsOnIt = Math.abs(signedDistance(plane, origin)) <= context.slack;
  const normal = normalBeside(context, plane, origin);
  return {
    signedDistance: (s) => ({
      words: [...wording(words.start, "sentence"), sideOf(context, s)],
      formula: signedDistanceRows(context, plane, "o", origin, s),
      marks: [normal, ...dropTo(context, plane, origin, "o", s)],
    }),
    rate(rate) {
      const parallel = Math.abs(rate) < EPSILON;
      const tip = pointAt(ray, context.unit);
      const level = along(tip, plane.normal, -rate * context.unit);
      return {
        words: [
          ...wording(words.rate, !parallel ? "crossing" : context.hit ? "inPlane" : "parallel"),
          ...context.asParallel(rate),
        ],
        formula: [
          tex`\B{n} \cdot \A{u} = \B{${pure(plane.normal)}} \cdot \A{${pure(direction)}} = ${pure(rate)}`,
        ],
        marks: [
          normal,
          pointer(origin, direction, context.unit, "a", "u"),
          ...(parallel
            ? dropTo(context, plane, origin, "o", signedDistance(plane, origin))
            : [
                dashed(origin, level, "muted"),
                segment(level, tip, "ink", `n · u = ${context.text(pure(rate))}`),
              ]),
        ],
      };
    },
    solve: (s, rate, t) => ({
      words: wording(words.solve, "sentence"),
      formula: [startsOnIt ? solveRow(context, 0, rate, 0) : solveRow(context, s, rate, t)],
      marks: crossing(context, ray, startsOnIt ? 0 : t, "ink"),
    }),
    ahead(raw) {
      const t = startsOnIt ? 0 : raw;
      return {
        words: wording(words.ahead, startsOnIt ? "atStart" : context.hit ? "ahead" : "behind"),
        formula: [
          tex`p = \A{o} + t \, \A{u} = \A{${origin}} + ${t} \times \A{${pure(direction)}} = ${pointAt(ray, t)}`,
          context.verdict(startsOnIt ? "t = 0" : tex`t = ${t} ${context.hit ? ">" : "<"} 0`),
        ],
        marks: crossing(context, ray, t, context.tone),
      };
    },
  };
}
