import { along, dot, sub, type Vec3 } from "../../geometry/vector.ts";
import type { Mark } from "../marks.ts";
import type { Draft, StepContext } from "../pen.ts";
import { pure, word } from "../quantities.ts";
import { pointAt, type Line } from "../routines/views.ts";
import { twoLines as words } from "../words/rays.ts";
import { coreOf, LABELS } from "../words/shared.ts";
import { arrow, dashed, endless, point, segment } from "./draw.ts";
import { withinReachStep } from "./withinRadius.ts";

export type TwoLinesSteps = {
  lines(u: Vec3, w: Vec3, parallel: boolean, t: number): Draft;
  clamp(t: number, held: number): Draft;
  closest(held: number, p: Vec3, q: Vec3): Draft;
  compare(p: Vec3, q: Vec3, reach: number): Draft;
};

/** A capsule's core, which is not drawn with it. */
export const core = (line: Line, tone: "a" | "b"): Mark[] =>
  line.radius > 0 ? [segment(line.origin, pointAt(line, line.length), tone)] : [];

export function twoLinesSteps(pen: StepContext, a: Line, b: Line): TwoLinesSteps {
  const { tex } = pen;
  const values = { coreA: coreOf(pen.kinds[0], "A"), coreB: coreOf(pen.kinds[1], "B") };
  const cores = [...core(a, "a"), ...core(b, "b")];
  return {
    lines(u, w, parallel, t) {
      const p = pointAt(a, t);
      const q = along(b.origin, b.direction, dot(sub(p, b.origin), b.direction));
      return {
        words: parallel ? words.parallel : words.lines,
        values,
        formula: [
          tex`u = ${pure(u)} \qquad w = ${w}`,
          parallel
            ? "t = 0"
            : tex`t = \frac{w \cdot u}{u \cdot u} = \frac{${{ value: dot(w, u), noise: pen.slack * dot(u, u) }}}{${{ value: dot(u, u), noise: 0 }}} = ${t}`,
        ],
        marks: [
          endless(p, a.direction, "a"),
          endless(q, b.direction, "b"),
          segment(p, q, "ink"),
          point(p, "a", `t = ${pen.text(t)}`),
          point(q, "b"),
        ],
      };
    },
    clamp(t, held) {
      const moved = !pen.isZero(t - held);
      return {
        words: moved ? words.clamped : words.within,
        values,
        formula: [tex`${word(LABELS.held)} = \operatorname{clamp}(${t}, \A{0}, \A{${a.length}}) = ${held}`],
        marks: [
          ...cores,
          ...(moved ? [arrow(pointAt(a, t), pointAt(a, held), "ink")] : []),
          point(pointAt(a, held), "a", `${LABELS.held} = ${pen.text(held)}`),
        ],
      };
    },
    closest: (held, p, q) => ({
      words: words.closest,
      values,
      formula: [tex`\B{q} = \B{${q}}`, tex`\A{p} = \A{${p}}`],
      marks: [
        ...cores,
        dashed(pointAt(a, held), q, "muted"),
        arrow(q, p, "ink"),
        point(q, "b", "q"),
        point(p, "a", "p"),
      ],
    }),
    compare(p, q) {
      const step = withinReachStep(pen, [p, q], [a.radius, b.radius]);
      return { ...step, marks: [...cores, ...step.marks] };
    },
  };
}
