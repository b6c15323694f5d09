import type { Plane } from "../../geometry/shapes.ts";
import { along } from "../../geometry/vector.ts";
import type { Mark } from "../marks.ts";
import type { Draft, StepContext } from "../pen.ts";
import { exact, inequality, pure } from "../quantities.ts";
import { PARALLEL } from "../routines/basics.ts";
import { pointAt, type Line } from "../routines/views.ts";
import { rayPlane as words } from "../words/rays.ts";
import { dashed, point, pointer, segment, thick } from "./draw.ts";
import { dropTo, normalBeside, sideOf, signedDistance, signedDistanceRows } from "./terms.ts";

export type RayPlaneSteps = {
  signedDistance(s: number): Draft;
  rate(rate: number): Draft;
  solve(s: number, rate: number, t: number): Draft;
  ahead(t: number): Draft;
};

/** t = −s / (n · u) with its numbers. */
export const solveRow = ({ tex }: StepContext, s: number, rate: number, t: number): string =>
  tex`t = -\frac{s}{\B{n} \cdot \A{u}} = -\frac{${s}}{${exact(rate)}} = ${t}`;

/** The way from the origin to where the ray's line meets a plane: dashed where that is off the ray. */
export function crossing(pen: StepContext, ray: Line, t: number, tone: "ink" | "hit" | "gap"): Mark[] {
  const p = pointAt(ray, t);
  const stroke = t < 0 || t > ray.length ? dashed : thick;
  return [stroke(ray.origin, p, tone === "ink" ? "a" : tone, `t = ${pen.text(t)}`), point(p, tone, "p")];
}

export function rayPlaneSteps(pen: StepContext, ray: Line, plane: Plane): RayPlaneSteps {
  const { tex } = pen;
  const { origin, direction } = ray;
  const startsOnIt = Math.abs(signedDistance(plane, origin)) <= pen.slack;
  const normal = normalBeside(pen, plane, origin);
  return {
    signedDistance: (s) => ({
      words: words.signedDistance,
      values: { side: sideOf(pen, s) },
      formula: signedDistanceRows(pen, plane, "o", origin, s),
      marks: [normal, ...dropTo(pen, plane, origin, "o", s)],
    }),
    rate(rate) {
      const parallel = Math.abs(rate) <= PARALLEL;
      const tip = pointAt(ray, pen.unit);
      const level = along(tip, plane.normal, -rate * pen.unit);
      return {
        words: !parallel ? words.rate : pen.hit ? words.lying : words.parallel,
        formula: [
          tex`\B{n} \cdot \A{u} = \B{${pure(plane.normal)}} \cdot \A{${pure(direction)}} = ${pure(rate)}`,
        ],
        marks: [
          normal,
          pointer(origin, direction, pen.unit, "a", "u"),
          ...(parallel
            ? dropTo(pen, plane, origin, "o", signedDistance(plane, origin))
            : [
                dashed(origin, level, "muted"),
                segment(level, tip, "ink", `n · u = ${pen.text(pure(rate))}`),
              ]),
        ],
      };
    },
    solve: (s, rate, t) => ({
      words: words.solve,
      formula: [solveRow(pen, s, rate, startsOnIt ? 0 : t)],
      marks: crossing(pen, ray, startsOnIt ? 0 : t, "ink"),
    }),
    ahead(raw) {
      const t = startsOnIt ? 0 : raw;
      return {
        words: words[startsOnIt ? "atOrigin" : pen.hit ? "ahead" : "behind"],
        formula: [
          tex`p = \A{o} + t \, \A{u} = \A{${origin}} + ${t} \times \A{${pure(direction)}} = ${pointAt(ray, t)}`,
          pen.verdict(startsOnIt ? "t = 0" : `t = ${inequality(t, 0, 0)}`),
        ],
        marks: crossing(pen, ray, t, pen.tone),
      };
    },
  };
}
