import { axesOf } from "../../geometry/box.ts";
import { ORIGIN } from "../../geometry/vector.ts";
import { wording, type StepContext } from "../context.ts";
import { arrow, pointer } from "../draw.ts";
import type { Mark } from "../marks.ts";
import { exact, pure, word } from "../quantities.ts";
import { faceNormals, type SeparatingAxesSteps } from "../routines/axes.ts";
import { pointAt } from "../routines/lines.ts";
import { triangleEdges, type Polytope } from "../routines/outline.ts";
import { inPlaneAxes } from "../routines/triangleAxes.ts";
import { middleOf } from "./axisPlacement.ts";
import { axisSources, flatAxisSources, tipSource, TRIANGLE_EDGES } from "./axisSources.ts";
import { outcomeOf } from "./shadowPicture.ts";
import { axisStep, verdictOn, widestOf, type Trials } from "./shadows.ts";
import { AXIS_NAMES } from "./views.ts";

/** A box's three axes, or a triangle's edges and normal. */
function directions(context: StepContext, shape: Polytope, tone: "a" | "b"): Mark[] {
  if (shape.kind !== "triangle")
    return context
      .counted(axesOf(shape))
      .map((i) => pointer(shape.center, axesOf(shape)[i], shape.halfSize[i], tone, AXIS_NAMES[i]));
  const [normal] = context.normal ? [] : faceNormals(shape, context.slack);
  return [
    ...triangleEdges(shape).map((edge, i) =>
      arrow(edge.origin, pointAt(edge, edge.length), tone, TRIANGLE_EDGES[i]),
    ),
    ...(normal ? [pointer(middleOf(shape), normal, 0.6 * context.unit, tone, "n")] : []),
  ];
}

export function separatingAxesSteps(context: StepContext, a: Polytope, b: Polytope): SeparatingAxesSteps {
  const { tex } = context;
  const words = context.words.separatingAxes;
  const { labels } = context.words;
  const coplanar =
    a.kind === "triangle" && b.kind === "triangle" && inPlaneAxes(a, b, context.slack).length > 0;
  const flat = context.normal !== null;
  const sources = (flat ? flatAxisSources : axisSources)(context, a, b, coplanar);
  const count = String(sources.filter(Boolean).length);
  const trials: Trials = [];
  const gaps = (): number => trials.filter(({ shadows }) => shadows.gap > context.slack).length;

  return {
    candidates() {
      const [facesA = 0, facesB = 0] = ["{A}", "{B}"].map(
        (shape) =>
          sources.filter((source) => source?.values.shape === shape && (flat || source.id.startsWith("face")))
            .length,
      );
      return {
        words: wording(words.candidates, coplanar && !flat ? "coplanar" : "general"),
        values: { count },
        formula: [
          tex`${word(labels.faceNormals)} = \A{${exact(facesA)}} + \B{${exact(facesB)}} = ${exact(facesA + facesB)}`,
          ...(flat ? [] : [tex`${word(labels.edgePairs)} = \A{3} \times \B{3} = 9`]),
          ...(coplanar && !flat ? [tex`${word(labels.inPlane)} = \A{3} + \B{3} = 6`] : []),
        ],
        marks: [...directions(context, a, "a"), ...directions(context, b, "b")],
      };
    },
    skip() {
      const source = sources.shift();
      if (!source?.skipped) return null;
      const { id, title, group, skipped, values, edges, marks } = source;
      return {
        id,
        group,
        values,
        words: [title, skipped],
        formula: [
          edges ? tex`\A{${pure(edges[0])}} \times \B{${pure(edges[1])}} = (0, 0, 0)` : tex`n = ${ORIGIN}`,
        ],
        marks: marks(null),
        bars: { spans: [], note: labels[edges ? "parallelEdges" : "noNormal"].text(), state: "skipped" },
      };
    },
    axis(axis, p, q, gap) {
      // The tip axis comes last, and is worth a step only if it alone shows the gap.
      const source = sources.shift() ?? (gap > context.slack && gaps() === 0 ? tipSource(words) : null);
      if (!source) return null;
      const shadows = { axis, p, q, gap };
      const step = axisStep(context, a, b, shadows, source);
      const origin = source.edges
        ? tex`\A{${pure(source.edges[0])}} \times \B{${pure(source.edges[1])}} \to`
        : "";
      const draft = {
        ...step,
        id: source.id,
        group: source.group,
        formula: [tex`${origin} ${word(labels.axis)} \; ${pure(axis)}`, ...step.formula],
        marks: [...source.marks(axis), ...step.marks],
      };
      trials.push({ shadows, draft });
      return draft;
    },
    verdict() {
      // Two triangles that have shrunk to one and the same point offer no axis at all.
      if (trials.length === 0)
        return {
          words: wording(words.verdict, "collapsed"),
          formula: [context.verdict("d = 0")],
          marks: directions(context, a, "a"),
        };
      const widest = widestOf(context, trials);
      const outcome = outcomeOf(context, widest.gap);
      return {
        ...verdictOn(context, a, b, widest),
        words: wording(words.verdict, coplanar && !flat && context.hit ? "coplanar" : outcome),
        values: {
          count: String(Math.max(Number(count), trials.length)),
          gaps: String(gaps()),
          depth: -widest.gap,
        },
      };
    },
  };
}
