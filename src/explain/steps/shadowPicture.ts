import { verticesOf } from "../../geometry/core/coreOf.ts";
import type { Interval } from "../../geometry/results.ts";
import { along, cross, distance, dot, least, type Vec3 } from "../../geometry/vector.ts";
import type { Draft, Outcome, StepContext } from "../context.ts";
import type { Mark } from "../marks.ts";
import { exact } from "../quantities.ts";

import { dashed, endless, label, point, thick } from "../draw.ts";
import { placeAxis, type Shadows } from "./axisPlacement.ts";
import { type Polytope } from "./views.ts";

export const outcomeOf = (context: StepContext, gap: number): Outcome =>
  gap > context.slack ? "apart" : context.isZero(gap) ? "touching" : "overlapping";

export function noteOn(context: StepContext, gap: number): string {
  const outcome = outcomeOf(context, gap);
  const { touch, gapOf, overlapOf } = context.words.labels;
  const length = context.text(exact(Math.abs(gap)));
  return { apart: gapOf, touching: touch, overlapping: overlapOf }[outcome].text({ length });
}

/** Whether the second shadow is the one farther along the axis. */
export const secondLeads = ({ p, q }: Shadows): boolean => q.min - p.max >= p.min - q.max;

/** The axis, with both shadows on it and what lies between them. */
export function picture(
  context: StepContext,
  a: Polytope,
  b: Polytope,
  shadows: Shadows,
): Required<Pick<Draft, "marks" | "view">> {
  const { axis, p, q, gap } = shadows;
  const { middle, size, down, clearance } = placeAxis(context, a, b, shadows);
  const at = (x: number, lane = 0): Vec3 =>
    along(along(middle, axis, x - dot(middle, axis)), down, clearance + 0.025 * size * lane);
  const cast = (shape: Polytope, { min, max }: Interval, tone: "a" | "b", lane: number): Mark[] => [
    // A flat shape seen edge-on casts a single point.
    context.isZero(max - min) ? point(at(min, lane), tone) : thick(at(min, lane), at(max, lane), tone),
    ...[min, max].map((end) => {
      // Of the corners that cast this end, the one nearest to the axis.
      const corner = least(verticesOf(shape), (c) =>
        context.isZero(dot(c, axis) - end) ? distance(c, at(end)) : Infinity,
      );
      return dashed(corner, at(end, lane), tone);
    }),
  ];
  const [near, far] = secondLeads(shadows) ? [p.max, q.min] : [q.max, p.min];
  const between = (near + far) / 2;
  const apart = outcomeOf(context, gap) === "apart";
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
      radius: Math.max(clearance, size),
      tone: "gap",
    });
    marks.push(label(at(between, 7), "gap", noteOn(context, gap)));
  } else marks.push(label(at(between, 7), "ink", noteOn(context, gap)));
  return { marks, view: { direction: cross(axis, down), target: through, throughGap: apart } };
}
