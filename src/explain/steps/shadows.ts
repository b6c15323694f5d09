// The steps of an interval test: one for each axis, and the verdict.
import { add, distance, least, negate, scale } from "../../geometry/vector.ts";
import { Beyond, type Draft, type StepContext } from "../context.ts";
import { arrow } from "../draw.ts";
import { exact, pure, word } from "../quantities.ts";
import { boundingRadius, middleOf, type Shadows } from "./axisPlacement.ts";
import type { AxisSource } from "./axisSources.ts";
import { spanIn } from "./bars.ts";
import { noteOn, outcomeOf, picture, secondLeads } from "./shadowPicture.ts";
import { type Polytope } from "./views.ts";

export function axisStep(
  context: StepContext,
  a: Polytope,
  b: Polytope,
  shadows: Shadows,
  source: Pick<AxisSource, "title" | "sentence" | "values">,
): Draft {
  const { tex } = context;
  const { labels } = context.words;
  const { p, q, gap } = shadows;
  const outcome = outcomeOf(context, gap);
  const apart = outcome === "apart";
  const shown = apart ? exact(gap) : gap;
  // Every axis is drawn to one scale, wide enough for any of them.
  const [ra, rb] = [boundingRadius(a), boundingRadius(b)];
  const half = Math.max((distance(middleOf(a), middleOf(b)) + ra + rb) / 2, ra, rb);
  const centre = (Math.min(p.min, q.min) + Math.max(p.max, q.max)) / 2;
  const window = { min: centre - half, max: centre + half };
  const between = { min: Math.min(p.max, q.max), max: Math.max(p.min, q.min) };
  const nested = -gap > Math.min(p.max - p.min, q.max - q.min) + context.noise;
  const difference = secondLeads(shadows)
    ? tex`\B{${q.min}} - \A{${p.max}}`
    : tex`\A{${p.min}} - \B{${q.max}}`;
  const test = tex`${shown} ${apart ? ">" : "\\le"} 0`;
  return {
    words: [
      source.title,
      source.sentence,
      context.words.shadows[outcome === "overlapping" && nested ? "nested" : outcome],
    ],
    values: { ...source.values, gap: shown, depth: -gap },
    decides: apart,
    formula: [
      tex`\A{\nameA \colon \; [${p.min}, ${p.max}]} \qquad \B{\nameB \colon \; [${q.min}, ${q.max}]}`,
      tex`${word(labels.gap)} = ${difference} = ${apart ? context.verdict(test) : test}`,
    ],
    ...picture(context, a, b, shadows),
    bars: {
      spans: [
        spanIn(window, p, "a"),
        spanIn(window, q, "b"),
        ...(apart ? [spanIn(window, between, "gap")] : []),
      ],
      note: noteOn(context, gap),
      state: apart ? "gap" : "overlap",
    },
  };
}

/** All of a verdict but its words: the axis with the widest gap, which is the way out if it is negative. */
export function verdictOn(
  context: StepContext,
  a: Polytope,
  b: Polytope,
  shadows: Shadows,
): Omit<Draft, "words"> {
  const { tex } = context;
  const { labels } = context.words;
  const { axis, gap } = shadows;
  if ((outcomeOf(context, gap) === "apart") === context.hit) throw new Beyond("close");
  const { marks, view } = picture(context, a, b, shadows);
  const widest = tex`${word(labels.widestGap)} = ${context.verdict(context.hit ? tex`${gap} \le 0` : tex`${exact(gap)} > 0`)}`;
  if (outcomeOf(context, gap) !== "overlapping") return { formula: [widest], marks, view };
  const way = secondLeads(shadows) ? axis : negate(axis);
  const move = scale(way, -gap);
  return {
    formula: [widest, tex`${word(labels.wayOut)} = ${-gap} \times ${pure(way)} = ${move}`],
    marks: [...marks, arrow(middleOf(b), add(middleOf(b), move), "hit", labels.wayOut.text())],
    view,
  };
}

/** The axes that have been tried, each with its step. */
export type Trials = { readonly shadows: Shadows; readonly draft: Draft }[];

/** The trial with the widest gap. If even that overlaps, its bars are marked as the way out. */
export function widestOf(context: StepContext, trials: Trials): Shadows {
  const widest = Math.max(...trials.map(({ shadows }) => shadows.gap));
  // Of axes that tie but for rounding, the first: faces come before edges.
  const { shadows, draft } = least(trials, (trial) =>
    Number(trial.shadows.gap < widest - (context.hit ? context.slack : 0)),
  );
  if (draft.bars && outcomeOf(context, shadows.gap) === "overlapping")
    draft.bars = {
      ...draft.bars,
      state: "wayOut",
      note: context.words.labels.wayOutOf.text({ length: context.text(-shadows.gap) }),
    };
  return shadows;
}
