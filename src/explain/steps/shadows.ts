// One axis of an interval test: its picture in the scene, its bars and its step.
import type { Interval } from "../../geometry/results.ts";
import {
  add,
  along,
  cross,
  distance,
  dot,
  mean,
  midpoint,
  negate,
  scale,
  type Vec3,
} from "../../geometry/vector.ts";
import type { Mark } from "../marks.ts";
import type { Draft, Outcome, Pen } from "../pen.ts";
import { exact, pure, word } from "../quantities.ts";
import { shadow } from "../routines/axes.ts";
import { least } from "../routines/basics.ts";
import { cornersOf, type Polytope } from "../routines/outline.ts";
import { onAxis as words } from "../words/axes.ts";
import { LABELS } from "../words/shared.ts";
import { spanIn } from "./bars.ts";
import { arrow, dashed, endless, facing, label, thick, upFrom } from "./draw.ts";

export interface Shadows {
  readonly axis: Vec3;
  readonly p: Interval;
  readonly q: Interval;
  readonly gap: number;
}

export const middleOf = (shape: Polytope): Vec3 =>
  shape.kind === "triangle" ? mean(cornersOf(shape)) : shape.center;

const radiusOf = (shape: Polytope): number =>
  Math.max(...cornersOf(shape).map((corner) => distance(corner, middleOf(shape))));

export const outcomeOf = (pen: Pen, gap: number): Outcome =>
  gap > pen.slack ? "apart" : pen.isZero(gap) ? "touching" : "overlapping";

function noteOn(pen: Pen, gap: number): string {
  const outcome = outcomeOf(pen, gap);
  if (outcome === "touching") return LABELS.touch;
  return `${outcome === "apart" ? LABELS.gap : LABELS.overlap} ${pen.text(exact(Math.abs(gap)))}`;
}

/** Whether the second shadow is the one farther along the axis. */
const secondLeads = ({ p, q }: Shadows): boolean => q.min - p.max >= p.min - q.max;

/** The axis, laid beside the shapes, with both shadows on it and what lies between them. */
function picture(
  pen: Pen,
  a: Polytope,
  b: Polytope,
  shadows: Shadows,
): Required<Pick<Draft, "marks" | "view">> {
  const { axis, p, q, gap } = shadows;
  const size = Math.max(radiusOf(a), radiusOf(b));
  const middle = midpoint(middleOf(a), middleOf(b));
  const down = negate(upFrom(axis));
  const clearance = Math.max(shadow(a, down).max, shadow(b, down).max) - dot(middle, down) + 0.18 * size;
  const at = (x: number, lane = 0): Vec3 =>
    along(along(middle, axis, x - dot(middle, axis)), down, clearance + 0.035 * size * lane);
  const cast = (shape: Polytope, { min, max }: Interval, tone: "a" | "b", lane: number): Mark[] => [
    // A flat shape seen edge-on casts a single point.
    pen.isZero(max - min)
      ? { kind: "point", at: at(min, lane), tone }
      : thick(at(min, lane), at(max, lane), tone),
    ...[min, max].map((end) => {
      const corners = cornersOf(shape).filter((corner) => pen.isZero(dot(corner, axis) - end));
      const from = least([...corners, middleOf(shape)].slice(0, Math.max(corners.length, 1)), (corner) =>
        distance(corner, at(end)),
      );
      return dashed(from, at(end, lane), tone);
    }),
  ];
  const [near, far] = secondLeads(shadows) ? [p.max, q.min] : [q.max, p.min];
  const between = (near + far) / 2;
  const apart = outcomeOf(pen, gap) === "apart";
  const through = along(middle, axis, between - dot(middle, axis));
  const marks: Mark[] = [
    endless(at(between), axis, "ink", "thin"),
    ...cast(a, p, "a", -1),
    ...cast(b, q, "b", 1),
  ];
  if (apart) {
    marks.push({
      kind: "plane",
      through,
      normal: axis,
      radius: Math.max(clearance, size) * 1.15,
      tone: "gap",
    });
    marks.push(label(at(between, 4), "gap", noteOn(pen, gap)));
  } else marks.push(label(at(between, 5), "ink", noteOn(pen, gap)));
  const direction = facing(cross(axis, down), [-0.4, -0.3, -1]);
  return { marks, view: { direction, target: through, throughGap: apart } };
}

export function axisStep(pen: Pen, a: Polytope, b: Polytope, shadows: Shadows): Draft {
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
  const difference = secondLeads(shadows)
    ? tex`\B{${q.min}} - \A{${p.max}}`
    : tex`\A{${p.min}} - \B{${q.max}}`;
  const test = tex`${shown} ${apart ? ">" : "\\le"} 0`;
  return {
    words: words[apart ? "gap" : outcome === "touching" ? "touching" : "overlap"],
    values: { gap: shown, depth: -gap },
    decides: apart,
    formula: [
      tex`\A{\nameA \colon \; [${p.min}, ${p.max}]} \qquad \B{\nameB \colon \; [${q.min}, ${q.max}]}`,
      tex`${word(LABELS.gap)} = ${difference} = ${apart ? pen.verdict(test) : test}`,
    ],
    ...picture(pen, a, b, shadows),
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
export function verdictOn(pen: Pen, a: Polytope, b: Polytope, shadows: Shadows): Omit<Draft, "words"> {
  const { tex } = pen;
  const { axis, gap } = shadows;
  const { marks, view } = picture(pen, a, b, shadows);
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
export function widestOf(pen: Pen, trials: Trials): Shadows {
  const widest = Math.max(...trials.map(({ shadows }) => shadows.gap));
  // Of axes that tie but for rounding, the first: faces come before edges.
  const { shadows, draft } = least(trials, (trial) =>
    Number(trial.shadows.gap < widest - (pen.hit ? pen.slack : 0)),
  );
  if (draft.bars && outcomeOf(pen, shadows.gap) === "overlapping")
    draft.bars = { ...draft.bars, state: "wayOut", note: `${LABELS.wayOut} ${pen.text(-shadows.gap)}` };
  return shadows;
}
