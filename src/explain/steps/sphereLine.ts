import type { Vec3 } from "../../geometry/vector.ts";
import type { Mark } from "../marks.ts";
import type { Draft, StepContext } from "../pen.ts";
import { pure, word } from "../quantities.ts";
import { pointAt, type Ball, type Line } from "../routines/views.ts";
import { coreOf, LABELS } from "../words/shared.ts";
import { sphereLine as words } from "../words/spheres.ts";
import { arrow, dashed, endless, point } from "./draw.ts";
import { centreSymbol } from "./terms.ts";
import { withinReachStep } from "./withinRadius.ts";

export type SphereLineSteps = {
  project(offset: Vec3, t: number): Draft;
  clamp(t: number, held: number, q: Vec3): Draft;
  compare(q: Vec3, reach: number): Draft;
};

/** A point's place along a line, as t = (point − origin) · direction. */
export function projection(
  pen: StepContext,
  line: Line,
  p: Vec3,
  t: number,
  symbol: string,
  tone: "a" | "b",
): Mark[] {
  const foot = pointAt(line, t);
  return [
    endless(foot, line.direction, "muted"),
    arrow(line.origin, foot, "ink", `${symbol} = ${pen.text(t)}`),
    dashed(p, foot, "ink"),
    point(p, tone === "a" ? "b" : "a"),
  ];
}

export function sphereLineSteps(pen: StepContext, sphere: Ball, line: Line): SphereLineSteps {
  const { tex } = pen;
  const c = centreSymbol(pen);
  const values = { coreB: coreOf(pen.kinds[1], "B") };
  return {
    project: (offset, t) => ({
      words: words.project,
      values,
      formula: [
        tex`t = (\A{${c}} - \B{o}) \cdot \B{u}`,
        tex`t = ${offset} \cdot \B{${pure(line.direction)}} = ${t}`,
      ],
      marks: [
        ...projection(pen, line, sphere.center, t, "t", "b"),
        point(line.origin, "b", "o"),
        point(pointAt(line, t), "ink"),
      ],
    }),
    clamp(t, held, q) {
      const moved = !pen.isZero(t - held);
      const foot = pointAt(line, t);
      return {
        words: words[!moved ? "within" : t < 0 ? "before" : "beyond"],
        values,
        formula: [
          tex`${word(LABELS.held)} = \operatorname{clamp}(${t}, \B{0}, \B{${line.length}}) = ${held}`,
          tex`q = \B{o} + ${word(LABELS.held)} \times \B{u} = ${q}`,
        ],
        marks: [
          point(sphere.center, "a"),
          dashed(sphere.center, foot, "muted"),
          ...(moved ? [arrow(foot, q, "ink")] : []),
          point(q, "b", "q"),
        ],
      };
    },
    compare: (q) => withinReachStep(pen, [sphere.center, q], [sphere.radius, line.radius], c),
  };
}
