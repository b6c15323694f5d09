import type { Plane } from "../../geometry/shapes.ts";
import { scale } from "../../geometry/vector.ts";
import type { Draft, StepContext } from "../pen.ts";
import { pure } from "../quantities.ts";
import type { Ball } from "../routines/views.ts";
import { spherePlane as words } from "../words/planes.ts";
import { dashed, endless, ORIGIN, point, segment, thick } from "./draw.ts";
import { centreSymbol, dropTo, footOn, normalBeside, sideOf, signedDistanceRows, spoke } from "./terms.ts";

export type SpherePlaneSteps = {
  height(height: number): Draft;
  signedDistance(height: number, s: number): Draft;
  compare(s: number): Draft;
};

export function spherePlaneSteps(pen: StepContext, { center, radius }: Ball, plane: Plane): SpherePlaneSteps {
  const { tex } = pen;
  const c = centreSymbol(pen);
  const isPoint = pen.kinds[0] === "point";
  const normal = normalBeside(pen, plane, center);
  return {
    height: (height) => ({
      words: words.height,
      formula: [tex`\B{n} \cdot \A{${c}} = \B{${pure(plane.normal)}} \cdot \A{${center}} = ${height}`],
      marks: [
        normal,
        point(ORIGIN, "ink", "0"),
        endless(ORIGIN, plane.normal, "muted", "thin"),
        thick(ORIGIN, scale(plane.normal, height), "a", `n · ${c} = ${pen.text(height)}`),
        dashed(center, scale(plane.normal, height), "muted"),
        point(center, "a", c),
      ],
    }),
    signedDistance: (height, s) => ({
      words: words.signedDistance,
      values: { side: sideOf(pen, s) },
      formula: [tex`s = \B{n} \cdot \A{${c}} - \B{d} = ${height} - \B{${plane.distance}} = ${s}`],
      marks: [normal, ...dropTo(pen, plane, center, c, s)],
    }),
    compare(s) {
      const q = footOn(plane, center);
      const size = Math.abs(s);
      return {
        words: isPoint ? words[pen.hit ? "pointOn" : "pointApart"] : words[pen.outcome(size, radius)],
        formula: [
          signedDistanceRows(pen, plane, c, center, s)[1],
          isPoint
            ? tex`q = \A{p} - s \, \B{n} = ${q}`
            : tex`\lvert s \rvert = \lvert ${s} \rvert = ${size} \qquad \A{r} = \A{${radius}}`,
          pen.versus(size, radius),
        ],
        marks: [
          point(center, "a"),
          point(q, "b", "q"),
          segment(center, q, pen.tone, `s = ${pen.text(s)}`),
          ...spoke(pen, center, radius, q, "a"),
        ],
      };
    },
  };
}
