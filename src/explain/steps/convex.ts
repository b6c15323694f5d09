import { radiusOf, verticesOf } from "../../geometry/core/coreOf.ts";
import type { Bounded, Hull, Ray } from "../../geometry/shapes.ts";
import { along, dot, length, sub, type Vec3 } from "../../geometry/vector.ts";
import { wording, type Draft, type StepContext } from "../context.ts";
import { dashed, point, thick } from "../draw.ts";
import { pure } from "../quantities.ts";
import { furthest } from "../routines/corners.ts";
import type { EpaSteps } from "../routines/epa.ts";
import type { GjkSteps } from "../routines/gjk.ts";
import type { Part } from "../routines/simplex.ts";
import { epaSteps } from "./epa.ts";
import { cornerAt, gjkSteps } from "./gjk.ts";
import { TwoSpaces } from "./TwoSpaces.ts";

type DistanceSteps = GjkSteps & {
  difference(): Draft;
  compare(part: Part): Draft | null;
};

export type ConvexSteps = DistanceSteps & EpaSteps;
export type RayHullSteps = DistanceSteps & { cut(last: Vec3, t: number): Draft };

function distanceSteps(context: StepContext, spaces: TwoSpaces): DistanceSteps {
  const { tex } = context;
  const words = context.words.twoSpaces;
  const radius = spaces.radii[0] + spaces.radii[1];
  return {
    ...gjkSteps(context, spaces),
    difference: () => ({
      words: wording(words.difference, radius > 0 ? "withRadius" : "noRadius"),
      values: { radius },
      formula: [tex`\A{A} - \B{B} = \{\, \A{a} - \B{b} \mid \A{a} \in \A{A},\ \B{b} \in \B{B} \,\}`],
      marks: spaces.backdrop,
    }),
    compare(part) {
      const [distance, corners] = [length(part.v), spaces.cornersAt(part.corners)];
      if (distance === 0) return null;
      const v = cornerAt(corners, part.v);
      const outcome = context.outcome(distance, radius);
      return {
        group: words.result,
        words: wording(words.compare, radius > 0 ? outcome : "noRadius"),
        values: { distance, radius, rest: Math.abs(distance - radius) },
        formula: [tex`|v| = |${v.at}| = ${distance}`, context.versus(distance, radius)],
        marks: [
          ...spaces.backdrop,
          ...spaces.simplex(corners, "ink"),
          ...spaces.arrows(v, context.tone, context.text(distance)),
        ],
      };
    },
  };
}

export function convexSteps(context: StepContext, a: Bounded, b: Bounded): ConvexSteps {
  const spaces = new TwoSpaces(context, [verticesOf(a), radiusOf(a)], [verticesOf(b), radiusOf(b)]);
  return { ...distanceSteps(context, spaces), ...epaSteps(context, spaces) };
}

export function rayHullSteps(context: StepContext, { origin, direction }: Ray, hull: Hull): RayHullSteps {
  const { tex } = context;
  const corners = verticesOf(hull);
  const reach = dot(sub(furthest(corners, direction), origin), direction);
  const end = along(origin, direction, Math.max(0, reach));
  const spaces = new TwoSpaces(context, [[origin, end], 0], [corners, 0]);
  return {
    ...distanceSteps(context, spaces),
    cut: (last, t) => ({
      words: wording(context.words.twoSpaces.cut, "sentence"),
      formula: [tex`t = \max(0, ${sub(last, origin)} \cdot \A{${pure(direction)}}) = ${t}`],
      marks: [
        ...spaces.backdrop,
        thick(origin, end, "a", `t = ${context.text(t)}`),
        dashed(last, end, "ink"),
        point(last, "b"),
      ],
    }),
  };
}
