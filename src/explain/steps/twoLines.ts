import type { Capsule, Ray, Segment } from "../../geometry/shapes.ts";
import { along, dot, length, sub } from "../../geometry/vector.ts";
import { wording, type StepContext } from "../context.ts";
import { arrow, dashed, endless, point, segment } from "../draw.ts";
import type { Mark } from "../marks.ts";
import { pure, word } from "../quantities.ts";
import { EPSILON } from "../routines/basics.ts";
import { closestOnLine, type TwoLinesSteps } from "../routines/lines.ts";
import { noLengthSteps } from "./noLength.ts";
import { asLine, pointAt } from "./views.ts";
import { leastDistanceStep } from "./withinRadius.ts";

type Straight = Segment | Ray | Capsule;

/** A capsule's core, which is not drawn with it. */
export const coreMarks = (shape: Straight, tone: "a" | "b"): Mark[] =>
  shape.kind === "capsule" ? [segment(shape.start, shape.end, tone)] : [];

/** If just one of the two is a capsule, it is the second. */
export function twoLinesSteps(context: StepContext, first: Straight, second: Straight): TwoLinesSteps {
  const { tex } = context;
  const words = context.words.closestOfLines;
  const { labels } = context.words;
  const [a, b] = [asLine(first), asLine(second)];
  const cores = [...coreMarks(first, "a"), ...coreMarks(second, "b")];
  return {
    ...noLengthSteps(context),
    lines(u, w, t) {
      const parallel = length(u) < EPSILON;
      const p = pointAt(a, t);
      const q = along(b.origin, b.direction, dot(sub(p, b.origin), b.direction));
      return {
        words: [...wording(words.lines, parallel ? "parallel" : "skew"), ...context.asParallel(length(u))],
        formula: [
          tex`u = ${pure(u)} \qquad w = ${w}`,
          parallel
            ? "t = 0"
            : tex`t = \frac{w \cdot u}{u \cdot u} = \frac{${{ value: dot(w, u), noise: context.slack * dot(u, u) }}}{${{ value: dot(u, u), noise: 0 }}} = ${t}`,
        ],
        marks: [
          endless(p, a.direction, "a"),
          endless(q, b.direction, "b"),
          segment(p, q, "ink"),
          point(p, "a", `t = ${context.text(t)}`),
          point(q, "b"),
        ],
      };
    },
    clamp(t, clamped) {
      const moved = !context.isZero(t - clamped);
      return {
        words: wording(
          words.clamp,
          `${moved ? "beyond" : "within"}${first.kind === "capsule" ? "Core" : ""}`,
        ),
        formula: [
          tex`${word(labels.clamped)} = \operatorname{clamp}(${t}, \A{0}, \A{${a.length}}) = ${clamped}`,
        ],
        marks: [
          ...cores,
          ...(moved ? [arrow(pointAt(a, t), pointAt(a, clamped), "ink")] : []),
          point(pointAt(a, clamped), "a", `${labels.clamped.text()} = ${context.text(clamped)}`),
        ],
      };
    },
    closest(clamped, q) {
      const p = closestOnLine(a, q);
      return {
        words: wording(words.closest, (["noCapsule", "oneCapsule", "twoCapsules"] as const)[cores.length]!),
        formula: [tex`\B{q} = \B{${q}}`, tex`\A{p} = \A{${p}}`],
        marks: [
          ...cores,
          dashed(pointAt(a, clamped), q, "muted"),
          arrow(q, p, "ink"),
          point(q, "b", "q"),
          point(p, "a", "p"),
        ],
      };
    },
    compare(pair) {
      const step = leastDistanceStep(context, pair);
      return { ...step, marks: [...cores, ...step.marks] };
    },
  };
}
