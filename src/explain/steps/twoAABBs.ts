import type { Interval } from "../../geometry/results.ts";
import { WORLD_AXES } from "../../geometry/rotation.ts";
import type { AABB } from "../../geometry/shapes.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import type { Draft, StepContext } from "../pen.ts";
import { XYZ, type AxisIndex } from "../routines/views.ts";
import { AND, SOURCES, twoAABBs as words } from "../words/axes.ts";
import { AXIS_NAMES, LABELS } from "../words/shared.ts";
import { point } from "./draw.ts";
import { outcomeOf } from "./shadowPicture.ts";
import { axisStep, verdictOn, widestOf, type Trials } from "./shadows.ts";

type Bounds = readonly [min: Vec3, max: Vec3];

export type TwoAABBsSteps = {
  bounds(a: Bounds, b: Bounds): Draft;
  axis(i: AxisIndex, p: Interval, q: Interval, gap: number): Draft;
  verdict(): Draft;
};

export function twoAABBsSteps(pen: StepContext, a: AABB, b: AABB): TwoAABBsSteps {
  const trials: Trials = [];
  return {
    bounds: ([minA, maxA], [minB, maxB]) => ({
      words: words.bounds,
      formula: XYZ.map(
        (i) =>
          pen.tex`${AXIS_NAMES[i]} \colon \A{[${minA[i]}, ${maxA[i]}]} \quad \B{[${minB[i]}, ${maxB[i]}]}`,
      ),
      marks: [
        point(minA, "a", LABELS.min),
        point(maxA, "a", LABELS.max),
        point(minB, "b", LABELS.min),
        point(maxB, "b", LABELS.max),
      ],
    }),
    axis(i, p, q, gap) {
      const shadows = { axis: WORLD_AXES[i], p, q, gap };
      const step = axisStep(pen, a, b, shadows);
      const draft = {
        ...step,
        id: `axis ${i}`,
        values: { ...step.values, name: `*${AXIS_NAMES[i]}*`, source: SOURCES.world },
      };
      trials.push({ shadows, draft });
      return draft;
    },
    verdict() {
      const widest = widestOf(pen, trials);
      const outcome = outcomeOf(pen, widest.gap);
      const named = XYZ.filter((i) => {
        const shadows = trials[i]?.shadows;
        return outcome === "overlapping"
          ? shadows === widest
          : shadows && outcomeOf(pen, shadows.gap) === outcome;
      });
      return {
        ...verdictOn(pen, a, b, widest),
        words: words[outcome],
        values: { depth: -widest.gap, axes: named.map((i) => `*${AXIS_NAMES[i]}*`).join(AND) },
      };
    },
  };
}
