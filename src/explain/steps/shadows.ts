// The steps of an interval test: one for each axis, and the verdict.
import { add, distance, negate, scale } from "../../geometry/vector.ts";
import type { Draft, StepContext } from "../pen.ts";
import { exact, pure, termsOfDifference, word } from "../quantities.ts";
import { least } from "../routines/basics.ts";
import type { Polytope } from "../routines/outline.ts";
import { onAxis as words } from "../words/axes.ts";
import { LABELS } from "../words/shared.ts";
import { spanIn } from "./bars.ts";
import { arrow } from "./draw.ts";
import {
  middleOf,
  noteOn,
  outcomeOf,
  picture,
  radiusOf,
  secondLeads,
  type Shadows,
} from "./shadowPicture.ts";

export function axisStep(pen: StepContext, a: Polytope, b: Polytope, shadows: Shadows): Draft {
  const { tex } = pen;
  const { p, q, gap } = shadows;
  const outcome = outcomeOf(pen, gap);
  const apart = outcome === "apart";
  const shown = apart ? exact(gap) : gap;
  // Every axis is drawn to one scale, wide enough for any of them.
  const [ra, rb] = [radiusOf(a), radiusOf(b)];
  const half = Math.max((distance(middleOf(a), middleOf(b)) + ra + rb) / 2, ra, rb);
  const centre = (Math.min(p.min, q.min) + Math.max(p.max, q.max)) / 2;
  const window = { min: centre - half, max: centre + half };
  const between = { min: Math.min(p.max, q.max), max: Math.max(p.min, q.min) };
  const nested = -gap > Math.min(p.max - p.min, q.max - q.min) + pen.noise;
  const leads = secondLeads(shadows);
  const [start, end] = leads
    ? termsOfDifference(q.min, p.max, pen.noise)
    : termsOfDifference(p.min, q.max, pen.noise);
  const difference = leads ? tex`\B{${start}} - \A{${end}}` : tex`\A{${start}} - \B{${end}}`;
  const test = tex`${shown} ${apart ? ">" : "\\le"} 0`;
  return {
    words: words[outcome === "overlapping" && nested ? "nested" : outcome],
    values: { gap: shown, depth: -gap },
    decides: apart,
    formula: [
      tex`\A{\nameA \colon \; [${p.min}, ${p.max}]} \qquad \B{\nameB \colon \; [${q.min}, ${q.max}]}`,
      tex`${word(LABELS.gap)} = ${difference} = ${apart ? pen.verdict(test) : test}`,
    ],
    ...picture(pen, a, b, shadows, apart),
    bars: {
      spans: [
        spanIn(window, p, "a"),
        spanIn(window, q, "b"),
        ...(apart ? [spanIn(window, between, "gap")] : []),
      ],
      note: noteOn(pen, gap),
      state: apart ? "gap" : "overlap",
    },
  };
}

/** All of a verdict but its words: the axis with the widest gap, which is the way out if it is negative. */
export function verdictOn(
  pen: StepContext,
  a: Polytope,
  b: Polytope,
  shadows: Shadows,
): Omit<Draft, "words"> {
  const { tex } = pen;
  const { axis, gap } = shadows;
  const { marks, view } = picture(pen, a, b, shadows, true);
  const widest = tex`${word(LABELS.widest)} = ${pen.verdict(pen.hit ? tex`${gap} \le 0` : tex`${exact(gap)} > 0`)}`;
  if (outcomeOf(pen, gap) !== "overlapping") return { formula: [widest], marks, view };
  const way = secondLeads(shadows) ? axis : negate(axis);
  const move = scale(way, -gap);
  return {
    formula: [widest, tex`${word(LABELS.wayOut)} = ${-gap} \times ${pure(way)} = ${move}`],
    marks: [...marks, arrow(middleOf(b), add(middleOf(b), move), "hit", LABELS.wayOut)],
    view,
  };
}

/** The axes that have been tried, each with its step. */
export type Trials = { readonly shadows: Shadows; readonly draft: Draft }[];

/** The trial with the widest gap. If even that overlaps, its bars are marked as the way out. */
export function widestOf(pen: StepContext, trials: Trials): Shadows {
  const widest = Math.max(...trials.map(({ shadows }) => shadows.gap));
  // Of axes that tie but for rounding, the first: faces come before edges.
  const { shadows, draft } = least(trials, (trial) =>
    Number(trial.shadows.gap < widest - (pen.hit ? pen.slack : 0)),
  );
  if (draft.bars && outcomeOf(pen, shadows.gap) === "overlapping")
    draft.bars = { ...draft.bars, state: "wayOut", note: `${LABELS.wayOut} ${pen.text(-shadows.gap)}` };
  return shadows;
}
