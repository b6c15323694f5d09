import type { Capsule, Point, Ray, Segment, Sphere } from "../../geometry/shapes.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import { wording, type StepContext, type Wording } from "../context.ts";
import { arrow, dashed, endless, point } from "../draw.ts";
import type { Mark } from "../marks.ts";
import { pure, word } from "../quantities.ts";
import { type Line, type PointLineSteps } from "../routines/lines.ts";
import { noLengthSteps } from "./noLength.ts";
import { centreSymbol } from "./terms.ts";
import { asBall, asLine, pointAt } from "./views.ts";
import { leastDistanceStep } from "./withinRadius.ts";

/** A point's place along a line, as t = (point − origin) · direction. */
export function projection(
  context: StepContext,
  line: Line,
  p: Vec3,
  t: number,
  symbol: string,
  tone: "a" | "b",
): Mark[] {
  const foot = pointAt(line, t);
  return [
    endless(foot, line.direction, "muted"),
    arrow(line.origin, foot, "ink", `${symbol} = ${context.text(t)}`),
    dashed(p, foot, "ink"),
    point(p, tone === "a" ? "b" : "a"),
  ];
}

export function pointLineSteps(
  context: StepContext,
  first: Point | Sphere,
  second: Segment | Ray | Capsule,
): PointLineSteps {
  const { tex } = context;
  const words = context.words.closestOnLine;
  const [{ center }, line] = [asBall(first), asLine(second)];
  const term = word(context.words.labels.clamped);
  const c = centreSymbol(context);

  function clampWords(t: number, moved: boolean): Wording {
    if (second.kind === "ray") return wording(words.clampToRay, moved ? "before" : "within");
    const step = second.kind === "capsule" ? words.clampToCore : words.clampToSegment;
    return wording(step, !moved ? "within" : t < 0 ? "before" : "beyond");
  }

  return {
    ...noLengthSteps(context),
    project: (offset, t) => ({
      words: wording(words.project, first.kind),
      formula: [
        tex`t = (\A{${c}} - \B{o}) \cdot \B{u}`,
        tex`t = ${offset} \cdot \B{${pure(line.direction)}} = ${t}`,
      ],
      marks: [
        ...projection(context, line, center, t, "t", "b"),
        point(line.origin, "b", "o"),
        point(pointAt(line, t), "ink"),
      ],
    }),
    clamp(t, clamped) {
      const q = pointAt(line, clamped);
      const moved = !context.isZero(t - clamped);
      const foot = pointAt(line, t);
      return {
        words: clampWords(t, moved),
        formula: [
          second.kind === "ray"
            ? tex`${term} = \max(${t}, \B{0}) = ${clamped}`
            : tex`${term} = \operatorname{clamp}(${t}, \B{0}, \B{${line.length}}) = ${clamped}`,
          tex`q = \B{o} + ${term} \times \B{u} = ${q}`,
        ],
        marks: [
          point(center, "a"),
          dashed(center, foot, "muted"),
          ...(moved ? [arrow(foot, q, "ink")] : []),
          point(q, "b", "q"),
        ],
      };
    },
    compare: (q) => leastDistanceStep(context, { p: center, q }, c),
  };
}
