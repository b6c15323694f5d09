import { axesOf, type Box } from "../../geometry/box.ts";
import type { Triangle } from "../../geometry/shapes.ts";
import { length, type Vec3 } from "../../geometry/vector.ts";
import { Beyond, wording, type StepContext } from "../context.ts";
import { arrow, pointer, segment } from "../draw.ts";
import { sidesOf } from "../flat.ts";
import type { Mark } from "../marks.ts";
import { exact, pure, word } from "../quantities.ts";
import { gapBetween, type SeparatingAxesSteps } from "../routines/axes.ts";
import { normalOf } from "../routines/triangle.ts";
import { middleOf } from "./axisPlacement.ts";
import { axisSources, edgeSources, flatAxisSources, TRIANGLE_EDGES, type AxisSource } from "./axisSources.ts";
import { isSliver } from "./corners.ts";
import { outcomeOf } from "./shadowPicture.ts";
import { axisStep, verdictOn, widestOf, type Trials } from "./shadows.ts";
import { AXIS_NAMES, type Polytope } from "./views.ts";

/** A box's three axes, or a triangle's edges and normal. */
function directions(context: StepContext, shape: Triangle | Box, tone: "a" | "b"): Mark[] {
  if (shape.kind !== "triangle")
    return context
      .counted(axesOf(shape))
      .map((i) => pointer(shape.center, axesOf(shape)[i], shape.halfSize[i], tone, AXIS_NAMES[i]));
  const hasNormal = !context.normal && !isSliver(shape);
  return [
    ...sidesOf([shape.a, shape.b, shape.c]).map((side, i) => arrow(...side, tone, TRIANGLE_EDGES[i])),
    ...(hasNormal ? [pointer(middleOf(shape), normalOf(shape), 0.6 * context.unit, tone, "n")] : []),
  ];
}

/** Two triangles that have more candidates than this lie in one plane. */
const TRIANGLES_AXES = 11;

export function separatingAxesSteps(
  context: StepContext,
  a: Triangle | Box,
  b: Triangle | Box,
): SeparatingAxesSteps {
  const isCoplanar = (count: number): boolean => a.kind === "triangle" && count > TRIANGLES_AXES;
  const sourcesFor = (count: number): (AxisSource | null)[] =>
    (context.normal ? flatAxisSources : axisSources)(context, a, b, isCoplanar(count));
  return stepsOverAxes(context, a, b, sourcesFor, [
    ...directions(context, a, "a"),
    ...directions(context, b, "b"),
  ]);
}

/** The method works in x and y. `inWorld` takes one of its vectors to the figure's plane. */
export function polygonSteps(
  context: StepContext,
  a: Polytope,
  b: Polytope,
  outlines: readonly (readonly Vec3[])[],
  inWorld: (v: Vec3) => Vec3,
): SeparatingAxesSteps {
  const edges = outlines.flatMap((corners, owner) =>
    sidesOf(corners).map((side, i) => segment(...side, owner === 0 ? "a" : "b", String(i + 1))),
  );
  const steps = stepsOverAxes(context, a, b, () => edgeSources(context, outlines), edges);
  return { ...steps, axis: (axis, p, q) => steps.axis(inWorld(axis), p, q) };
}

function stepsOverAxes(
  context: StepContext,
  a: Polytope,
  b: Polytope,
  sourcesFor: (candidates: number) => (AxisSource | null)[],
  overview: readonly Mark[],
): SeparatingAxesSteps {
  const { tex } = context;
  const words = context.words.separatingAxes;
  const { labels } = context.words;
  const flat = context.normal !== null;
  const trials: Trials = [];
  // What the first step finds.
  let sources: (AxisSource | null)[] = [];
  let [count, coplanar] = ["", false];

  return {
    candidates(candidates) {
      sources = sourcesFor(candidates);
      count = String(sources.filter(Boolean).length);
      coplanar = !flat && sources.some((source) => source?.group === words.groups.inPlane);
      const [facesA = 0, facesB = 0] = ["{A}", "{B}"].map(
        (shape) =>
          sources.filter((source) => source?.values.shape === shape && (flat || source.id.startsWith("face")))
            .length,
      );
      return {
        words: wording(words.candidates, coplanar ? "coplanar" : "general"),
        values: { count },
        formula: [
          tex`${word(labels.faceNormals)} = \A{${exact(facesA)}} + \B{${exact(facesB)}} = ${exact(facesA + facesB)}`,
          ...(flat ? [] : [tex`${word(labels.edgePairs)} = \A{3} \times \B{3} = 9`]),
          ...(coplanar ? [tex`${word(labels.inPlane)} = \A{3} + \B{3} = 6`] : []),
        ],
        marks: overview,
      };
    },
    skip(candidate) {
      const source = sources.shift();
      if (!source?.skipped) return null;
      const { id, title, group, skipped, values, edges, marks } = source;
      const product = edges ? tex`\A{${pure(edges[0])}} \times \B{${pure(edges[1])}}` : "n";
      return {
        id,
        group,
        values,
        words: [title, skipped, ...context.asParallel(length(candidate))],
        formula: [tex`${product} = ${pure(candidate)}`],
        marks: marks(null),
        bars: { spans: [], note: labels[edges ? "parallelEdges" : "noNormal"].text(), state: "skipped" },
      };
    },
    axis(axis, p, q) {
      const source = sources.shift();
      if (!source) return null;
      const shadows = { axis, p, q, gap: gapBetween(p, q) };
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
      if (trials.length === 0) throw new Beyond("sliver");
      const widest = widestOf(context, trials);
      const gaps = trials.filter(({ shadows }) => outcomeOf(context, shadows.gap) === "apart");
      return {
        ...verdictOn(context, a, b, widest),
        words: wording(words.verdict, coplanar && context.hit ? "coplanar" : outcomeOf(context, widest.gap)),
        values: { count, gaps: String(gaps.length), depth: -widest.gap },
      };
    },
  };
}
