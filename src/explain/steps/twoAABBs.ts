import type { Interval } from "../../geometry/results.ts";
import { WORLD_AXES } from "../../geometry/rotation.ts";
import type { AABB } from "../../geometry/shapes.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import { wording, type Draft, type StepContext } from "../context.ts";
import { point } from "../draw.ts";
import type { AxisIndex } from "../xyz.ts";
import { outcomeOf } from "./shadowPicture.ts";
import { axisStep, verdictOn, widestOf, type Trials } from "./shadows.ts";
import { AXIS_NAMES } from "./views.ts";

type Bounds = readonly [min: Vec3, max: Vec3];

export type TwoAABBsSteps = {
  bounds(a: Bounds, b: Bounds): Draft;
  axis(i: AxisIndex, p: Interval, q: Interval, gap: number): Draft | null;
  verdict(): Draft;
};

export function twoAABBsSteps(context: StepContext, a: AABB, b: AABB): TwoAABBsSteps {
  const words = context.words.intervals;
  const [min, max] = [context.words.labels.min.text(), context.words.labels.max.text()];
  const counted = context.counted();
  const trials: Trials = [];
  return {
    bounds: ([minA, maxA], [minB, maxB]) => ({
      words: wording(words.bounds, "sentence"),
      formula: counted.map(
        (i) =>
          context.tex`${AXIS_NAMES[i]} \colon \A{[${minA[i]}, ${maxA[i]}]} \quad \B{[${minB[i]}, ${maxB[i]}]}`,
      ),
      marks: [point(minA, "a", min), point(maxA, "a", max), point(minB, "b", min), point(maxB, "b", max)],
    }),
    axis(i, p, q, gap) {
      if (!counted.includes(i)) return null;
      const shadows = { axis: WORLD_AXES[i], p, q, gap };
      const axis = `*${AXIS_NAMES[i]}*`;
      const source = { title: axis, sentence: context.words.separatingAxes.worldAxis, values: { axis } };
      const draft = { ...axisStep(context, a, b, shadows, source), id: `axis ${i}` };
      trials.push({ shadows, draft });
      return draft;
    },
    verdict() {
      const widest = widestOf(context, trials);
      const outcome = outcomeOf(context, widest.gap);
      const named = counted.filter((_, place) => {
        const shadows = trials[place]?.shadows;
        return outcome === "overlapping"
          ? shadows === widest
          : shadows && outcomeOf(context, shadows.gap) === outcome;
      });
      const list = new Intl.ListFormat(words.verdict[outcome].language.lang ?? "en");
      return {
        ...verdictOn(context, a, b, widest),
        words: wording(words.verdict, outcome),
        values: { depth: -widest.gap, axes: list.format(named.map((i) => `*${AXIS_NAMES[i]}*`)) },
      };
    },
  };
}
