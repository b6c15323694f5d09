import type { Triangle } from "../../geometry/shapes.ts";
import { along, distance, mean, sub, type Vec3 } from "../../geometry/vector.ts";
import { Beyond, type StepContext } from "../context.ts";
import { arrow, cornerDots, point, polygon, thick } from "../draw.ts";
import { decimalsToAddUp } from "../format.ts";
import { exact, word } from "../quantities.ts";
import { perAxis, XYZ } from "../xyz.ts";
import type { WeightsSteps } from "../routines/triangle.ts";
import { blend, CORNERS, longestSide } from "./corners.ts";

function placeOf(
  negatives: number,
  zeros: number,
): "inside" | "onEdge" | "onCorner" | "beyondEdge" | "beyondTwoEdges" {
  if (negatives > 0) return negatives > 1 ? "beyondTwoEdges" : "beyondEdge";
  return zeros === 0 ? "inside" : zeros === 1 ? "onEdge" : "onCorner";
}

/** `settles` says whose verdict the weights give, if anyone's. */
export function weightsSteps(
  context: StepContext,
  triangle: Triangle,
  settles: () => "point" | "line" | null,
): WeightsSteps {
  const { tex } = context;
  const words = context.words.barycentric;
  const side = longestSide(triangle);
  const piece = (p: Vec3, i: 0 | 1 | 2): [Vec3, Vec3, Vec3] => [
    p,
    triangle[CORNERS[i].from],
    triangle[CORNERS[i].to],
  ];
  /** What gives a cross product its sign: n, or in a flat figure the way that the whole triangle winds. */
  const sign = (): string => {
    const whole = context.cross(sub(triangle.b, triangle.a), sub(triangle.c, triangle.a));
    return typeof whole !== "number" ? "n \\cdot" : whole < 0 ? "-" : "";
  };
  /** An area that is only rounding error is 0: the point is on that edge's line. */
  const clean = (area: number, i: 0 | 1 | 2): number =>
    Math.abs(2 * area) <= context.slack * distance(triangle[CORNERS[i].from], triangle[CORNERS[i].to])
      ? 0
      : area;

  return {
    areas(p, n, raw) {
      const areas = perAxis((i) => clean(raw[i], i));
      const decimals = decimalsToAddUp(areas);
      const { title, [Math.min(...areas) < 0 ? "someNegative" : "noneNegative"]: said } = words.areas;
      const naming =
        context.words.flat.barycentric.areas[context.shapes[0].kind === "point" ? "point" : "centre"];
      return {
        words: context.normal ? [title, naming, said] : [title, said],
        formula: XYZ.map((i) => {
          const { paint, from, to } = CORNERS[i];
          return tex`${paint}{${word(context.words.labels.area)}(p, ${from}, ${to})} = ${sign()} ((${from} - p) \times (${to} - p)) / 2 = ${paint}{${exact(areas[i], decimals)}}`;
        }),
        marks: [
          ...XYZ.filter((i) => areas[i] !== 0).flatMap((i) => {
            const middle = mean(piece(p, i));
            const tip = along(middle, n, 0.22 * side * Math.sign(areas[i]));
            const [{ tone }, text] = [CORNERS[i], context.text(exact(areas[i], decimals))];
            if (context.normal) return [polygon(piece(p, i), tone, text)];
            return [polygon(piece(p, i), tone), arrow(middle, tip, tone, text)];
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
      if (subject !== null && negative.length > 0 === context.hit) throw new Beyond("close");
      const said = words.weights;
      const verdicts = subject === "point" ? [said.pointOutside, said.pointInside] : [said.miss, said.hit];
      const verdict = subject ? [verdicts[Number(context.hit)]!] : [];
      const decimals = decimalsToAddUp(weights);
      return {
        words: [said.title, said.shares, said[where], ...verdict],
        values: {
          weight: `*${focus.letter}*`,
          secondWeight: `*${CORNERS[negative[1] ?? 0].letter}*`,
          edge: `*${focus.from}${focus.to}*`,
        },
        decides: verdict.length > 0,
        weights,
        formula: [
          XYZ.map(
            (i) =>
              tex`${CORNERS[i].tex} = \frac{${exact(weights[i] * whole)}}{${exact(whole)}} = ${CORNERS[i].paint}{${exact(weights[i], decimals)}}`,
          ).join(" \\qquad "),
          tex`p = \U{\alpha \, a} + \V{\beta \, b} + \W{\gamma \, c} = ${p}`,
        ],
        marks: [
          ...XYZ.map((i) =>
            polygon(
              piece(p, i),
              CORNERS[i].tone,
              `${CORNERS[i].letter} = ${context.text(exact(weights[i], decimals))}`,
            ),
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
