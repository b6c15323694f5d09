import type { Triangle } from "../../geometry/shapes.ts";
import { along, cross, distance, mean, sub, type Vec3 } from "../../geometry/vector.ts";
import type { Mark } from "../marks.ts";
import type { Draft, Pen } from "../pen.ts";
import { exact, pure, word } from "../quantities.ts";
import { perAxis, XYZ } from "../routines/views.ts";
import { LABELS } from "../words/shared.ts";
import { triangle as normalWords, WEIGHT_OUTCOMES, weights as words } from "../words/triangles.ts";
import { arrow, point, pointer, polygon, thick } from "./draw.ts";

export type WeightsSteps = {
  areas(p: Vec3, n: Vec3, areas: Vec3): Draft;
  weights(p: Vec3, whole: number, weights: Vec3): Draft;
};

/** Each corner with its weight, and the edge opposite it. */
export const CORNERS = [
  { name: "a", tone: "cornerA", letter: "α", tex: "\\U{\\alpha}", paint: "\\U", from: "b", to: "c" },
  { name: "b", tone: "cornerB", letter: "β", tex: "\\V{\\beta}", paint: "\\V", from: "c", to: "a" },
  { name: "c", tone: "cornerC", letter: "γ", tex: "\\W{\\gamma}", paint: "\\W", from: "a", to: "b" },
] as const;

export const cornerDots = (triangle: Triangle): Mark[] =>
  CORNERS.map(({ name, tone }) => point(triangle[name], tone, name));

export const longestSide = ({ a, b, c }: Triangle): number =>
  Math.max(distance(a, b), distance(b, c), distance(c, a));

export function normalStep(pen: Pen, triangle: Triangle, n: Vec3 | null): Draft {
  const { a, b, c } = triangle;
  const [u, v] = [sub(b, a), sub(c, a)];
  const product = { value: n ? cross(u, v) : ([0, 0, 0] as const), noise: pen.slack * longestSide(triangle) };
  return {
    words: n ? normalWords.normal : normalWords.collinear,
    formula: [
      pen.tex`(b - a) \times (c - a) = \B{${u}} \times \B{${v}} = ${product}`,
      ...(n ? [pen.tex`\B{n} = \B{${pure(n)}}`] : []),
    ],
    marks: [
      ...cornerDots(triangle),
      arrow(a, b, "b"),
      arrow(a, c, "b"),
      ...(n ? [pointer(mean([a, b, c]), n, pen.unit, "ink", "n")] : []),
    ],
  };
}

/** `settles` says whose verdict the weights give, if anyone's. */
export function weightsSteps(
  pen: Pen,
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
      const where =
        negative.length > 1
          ? "outsideTwo"
          : negative.length > 0
            ? "outside"
            : zero.length > 1
              ? "onCorner"
              : zero.length > 0
                ? "onEdge"
                : "inside";
      const focus =
        CORNERS[negative[0] ?? (where === "onCorner" ? XYZ.find((i) => weights[i] > 0) : zero[0]) ?? 0];
      const subject = settles();
      return {
        words: words[where],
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

/** The corners' colours, mixed in these shares. */
export function blend([alpha, beta, gamma]: Vec3): string {
  const mix = (a: number, b: number, c: number): number => Math.round(alpha * a + beta * b + gamma * c);
  return `rgb(${mix(235, 0, 50)}, ${mix(45, 190, 70)}, ${mix(25, 110, 245)})`;
}
