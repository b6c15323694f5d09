import type { Interval } from "../../geometry/results.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import type { Draft, StepContext } from "../pen.ts";
import { exact, pure, word } from "../quantities.ts";
import { edgeDirections, faceNormals, inPlaneAxes } from "../routines/axes.ts";
import { edgesOf, type Polytope } from "../routines/outline.ts";
import { pointAt } from "../routines/views.ts";
import type { Mark } from "../marks.ts";
import { separatingAxes as words } from "../words/axes.ts";
import { AXIS_NAMES, LABELS } from "../words/shared.ts";
import { axisSources, TIP_SOURCE, TRIANGLE_EDGES } from "./axisSources.ts";
import { arrow, pointer } from "./draw.ts";
import { middleOf, outcomeOf } from "./shadowPicture.ts";
import { axisStep, verdictOn, widestOf, type Trials } from "./shadows.ts";

export type SeparatingAxesSteps = {
  candidates(): Draft;
  skip(): Draft | null;
  axis(axis: Vec3, p: Interval, q: Interval, gap: number): Draft | null;
  verdict(): Draft;
};

/** A box's three axes, or a triangle's edges and normal. */
function directions(pen: StepContext, shape: Polytope, tone: "a" | "b"): Mark[] {
  if (shape.kind !== "triangle")
    return edgeDirections(shape).map((axis, i) =>
      pointer(shape.center, axis, shape.halfSize[i] ?? 0, tone, AXIS_NAMES[i]),
    );
  const [normal] = faceNormals(shape, pen.slack);
  return [
    ...edgesOf(shape).map((edge, i) =>
      arrow(edge.origin, pointAt(edge, edge.length), tone, TRIANGLE_EDGES[i]),
    ),
    ...(normal ? [pointer(middleOf(shape), normal, 0.6 * pen.unit, tone, "n")] : []),
  ];
}

export function separatingAxesSteps(pen: StepContext, a: Polytope, b: Polytope): SeparatingAxesSteps {
  const { tex } = pen;
  const coplanar = a.kind === "triangle" && b.kind === "triangle" && inPlaneAxes(a, b, pen.slack).length > 0;
  const sources = axisSources(a, b, coplanar);
  const count = String(sources.length);
  const trials: Trials = [];
  const gaps = (): number => trials.filter(({ shadows }) => shadows.gap > pen.slack).length;

  return {
    candidates() {
      const [facesA, facesB] = [faceNormals(a, pen.slack).length, faceNormals(b, pen.slack).length];
      return {
        words: coplanar ? words.candidatesInPlane : words.candidates,
        values: { count },
        formula: [
          tex`${word(LABELS.faces)} = \A{${exact(facesA)}} + \B{${exact(facesB)}} = ${exact(facesA + facesB)}`,
          tex`${word(LABELS.edgePairs)} = \A{3} \times \B{3} = 9`,
          ...(coplanar ? [tex`${word(LABELS.inPlane)} = \A{3} + \B{3} = 6`] : []),
        ],
        marks: [...directions(pen, a, "a"), ...directions(pen, b, "b")],
      };
    },
    skip() {
      const source = sources.shift();
      if (!source) return null;
      const { id, group, values, edges, marks } = source;
      return {
        id,
        group,
        values,
        words: edges ? words.parallel : words.noNormal,
        formula: [
          edges ? tex`\A{${pure(edges[0])}} \times \B{${pure(edges[1])}} = (0, 0, 0)` : "n = (0, 0, 0)",
        ],
        marks: marks(null),
        bars: { spans: [], note: edges ? LABELS.parallel : LABELS.skipped, state: "skipped" },
      };
    },
    axis(axis, p, q, gap) {
      // The tip axis comes last, and is worth a step only if it alone shows the gap.
      const source = sources.shift() ?? (!pen.hit && gaps() === 0 ? TIP_SOURCE : null);
      if (!source) return null;
      const shadows = { axis, p, q, gap };
      const step = axisStep(pen, a, b, shadows);
      const origin = source.edges
        ? tex`\A{${pure(source.edges[0])}} \times \B{${pure(source.edges[1])}} \to`
        : "";
      const draft = {
        ...step,
        id: source.id,
        group: source.group,
        values: { ...step.values, ...source.values },
        formula: [tex`${origin} ${word(LABELS.axis)} \; ${pure(axis)}`, ...step.formula],
        marks: [...source.marks(axis), ...step.marks],
      };
      trials.push({ shadows, draft });
      return draft;
    },
    verdict() {
      // Two triangles that have shrunk to one and the same point offer no axis at all.
      if (trials.length === 0)
        return { words: words.noAxis, formula: [pen.verdict("d = 0")], marks: directions(pen, a, "a") };
      const widest = widestOf(pen, trials);
      const outcome = outcomeOf(pen, widest.gap);
      return {
        ...verdictOn(pen, a, b, widest),
        words: words[coplanar && pen.hit ? "coplanar" : outcome],
        values: {
          count: String(Math.max(Number(count), trials.length)),
          gaps: String(gaps()),
          depth: -widest.gap,
        },
      };
    },
  };
}
