import type { Triangle } from "../../geometry/shapes.ts";
import { along, distance, mean, type Vec3 } from "../../geometry/vector.ts";
import type { Draft, StepContext } from "../pen.ts";
import { exact, word } from "../quantities.ts";
import { perAxis, XYZ } from "../routines/views.ts";
import { LABELS } from "../words/shared.ts";
import { WEIGHT_OUTCOMES, weights as words } from "../words/triangles.ts";
import { blend, cornerDots, CORNERS, longestSide } from "./corners.ts";
import { arrow, point, polygon, thick } from "./draw.ts";

export type WeightsSteps = {
  areas(p: Vec3, n: Vec3, areas: Vec3): Draft;
  weights(p: Vec3, whole: number, weights: Vec3): Draft;
};

function placeOf(negatives: number, zeros: number): keyof typeof words {
  if (negatives > 0) return negatives > 1 ? "outsideTwo" : "outside";
  return zeros === 0 ? "inside" : zeros === 1 ? "onEdge" : "onCorner";
}

/** `settles` says whose verdict the weights give, if anyone's. */
export function weightsSteps(
  pen: StepContext,
  triangle: Triangle,
  settles: () => "point" | "line" | null,
): WeightsSteps {
  const { tex } = pen;
  const side = longestSide(triangle);
  const piece = (p: Vec3, i: 0 | 1 | 2): [Vec3, Vec3, Vec3] => [
    p,
    triangle[CORNERS[i].from],
    triangle[CORNERS[i].to],
  ];
  /** An area that is only rounding error is 0: the point is on that edge's line. */
  const clean = (area: number, i: 0 | 1 | 2): number =>
    Math.abs(2 * area) <= pen.slack * distance(triangle[CORNERS[i].from], triangle[CORNERS[i].to]) ? 0 : area;

  return {
    areas(p, n, raw) {
      const areas = perAxis((i) => clean(raw[i], i));
      return {
        words: Math.min(...areas) < 0 ? words.flipped : words.agree,
        formula: XYZ.map((i) => {
          const { paint, from, to } = CORNERS[i];
          return tex`${paint}{${word(LABELS.area)}(p, ${from}, ${to})} = n \cdot ((${from} - p) \times (${to} - p)) / 2 = ${paint}{${exact(areas[i])}}`;
        }),
        marks: [
          ...XYZ.filter((i) => areas[i] !== 0).flatMap((i) => {
            const middle = mean(piece(p, i));
            const tip = along(middle, n, 0.22 * side * Math.sign(areas[i]));
            return [
              polygon(piece(p, i), CORNERS[i].tone),
              arrow(middle, tip, CORNERS[i].tone, pen.text(exact(areas[i]))),
            ];
          }),
          ...cornerDots(triangle),
          point(p, "ink", "p"),
        ],
      };
    },

    weights(p, whole, raw) {
      const weights = perAxis((i) => (clean(raw[i] * whole, i) === 0 ? 0 : raw[i]));
      const negative = XYZ.filter((i) => weights[i] < 0);
      const zero = XYZ.filter((i) => weights[i] === 0);
      const where = placeOf(negative.length, zero.length);
      const focus =
        CORNERS[negative[0] ?? (where === "onCorner" ? XYZ.find((i) => weights[i] > 0) : zero[0]) ?? 0];
      const subject = settles();
      return {
        words: words[subject && negative.length > 0 === pen.hit ? "unsure" : where],
        values: {
          weight: `*${focus.letter}*`,
          other: `*${CORNERS[negative[1] ?? 0].letter}*`,
          edge: `*${focus.from}${focus.to}*`,
          outcome: subject ? WEIGHT_OUTCOMES[subject][pen.tone] : "",
        },
        decides: subject !== null,
        weights,
        formula: [
          XYZ.map(
            (i) =>
              tex`${CORNERS[i].tex} = \frac{${exact(weights[i] * whole)}}{${exact(whole)}} = ${CORNERS[i].paint}{${exact(weights[i])}}`,
          ).join(" \\qquad "),
          tex`p = \U{\alpha \, a} + \V{\beta \, b} + \W{\gamma \, c} = ${p}`,
        ],
        marks: [
          ...XYZ.map((i) =>
            polygon(piece(p, i), CORNERS[i].tone, `${CORNERS[i].letter} = ${pen.text(exact(weights[i]))}`),
          ),
          ...negative.map((i) => thick(triangle[CORNERS[i].from], triangle[CORNERS[i].to], CORNERS[i].tone)),
          ...cornerDots(triangle),
          {
            kind: "point",
            at: p,
            tone: "ink",
            label: "p",
            color: negative.length === 0 ? blend(weights) : undefined,
          },
        ],
      };
    },
  };
}
