import { distance, type Vec3 } from "../../geometry/vector.ts";
import type { Draft, StepContext } from "../pen.ts";
import { exact } from "../quantities.ts";
import type { Ball } from "../routines/views.ts";
import { withinRadius as words, withinReach } from "../words/spheres.ts";
import { point, segment } from "./draw.ts";
import { reachPicture } from "./reach.ts";
import { centreSymbol, spoke, sumOfSquares } from "./terms.ts";

export type WithinRadiusSteps = { compare(q: Vec3, offset: Vec3, distanceSq: number): Draft };

export function withinRadiusSteps(
  pen: StepContext,
  sphere: Ball,
  symbol = centreSymbol(pen),
): WithinRadiusSteps {
  const { tex } = pen;
  const { center, radius } = sphere;
  const isPoint = pen.kinds[0] === "point";
  return {
    compare(q, offset, distanceSq) {
      const d = Math.sqrt(distanceSq);
      return {
        words: isPoint ? words[pen.hit ? "pointIn" : "pointApart"] : words[pen.outcome(d, radius)],
        values: { distance: exact(d) },
        formula: [
          tex`d^2 = \lVert \A{${symbol}} - \B{q} \rVert^2 = ${sumOfSquares(pen, offset)} = ${pen.square(d)}`,
          ...(isPoint
            ? [pen.hit ? pen.verdict("d = 0") : tex`d = \sqrt{${pen.square(d)}} = ${pen.versus(d, 0)}`]
            : [tex`\A{r}^2 = \A{${radius}}^2 = ${pen.square(radius)}`, pen.versus(d, radius, 2)]),
        ],
        marks: [
          point(center, "a"),
          point(q, "b", "q"),
          ...(pen.isZero(d) ? [] : [segment(center, q, pen.tone, `d = ${pen.text(d)}`)]),
          ...spoke(pen, center, radius, q, "a"),
        ],
      };
    },
  };
}

/** The last step for two cores with closest points p and q, and a radius each that may be 0. */
export function withinReachStep(
  pen: StepContext,
  [p, q]: readonly [Vec3, Vec3],
  [ra, rb]: readonly [number, number],
  symbol = "p",
): Draft {
  const { tex } = pen;
  const d = distance(p, q);
  const reach = ra + rb;
  const outcome = pen.outcome(d, reach);
  const ofOne = ({ apart: "oneApart", touching: "oneTouching", overlapping: "oneOverlapping" } as const)[
    outcome
  ];
  const [key, radii] =
    ra > 0 && rb > 0
      ? [outcome, [tex`\A{r_\nameA} + \B{r_\nameB} = \A{${ra}} + \B{${rb}} = ${reach}`]]
      : reach > 0
        ? [ofOne, [ra > 0 ? tex`\A{r} = \A{${ra}}` : tex`\B{r} = \B{${rb}}`]]
        : [pen.hit ? ("thinMeet" as const) : ("thinApart" as const), []];
  const picture = reachPicture(pen, { center: p, radius: ra }, { center: q, radius: rb });
  const shown = pen.hit ? Math.min(d, reach) : d;
  return {
    words: withinReach[key],
    values: { distance: pen.hit ? shown : exact(d), reach },
    formula: [tex`d = \lVert \A{${symbol}} - \B{q} \rVert = ${shown}`, ...radii, pen.versus(shown, reach)],
    marks: [...picture.ruler, ...picture.radii],
  };
}
