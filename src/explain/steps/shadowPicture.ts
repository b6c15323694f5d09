import { verticesOf } from "../../geometry/core/coreOf.ts";
import type { Interval } from "../../geometry/results.ts";
import { along, cross, distance, dot, mean, midpoint, negate, type Vec3 } from "../../geometry/vector.ts";
import type { Draft, Outcome, StepContext } from "../context.ts";
import type { Mark } from "../marks.ts";
import { exact } from "../quantities.ts";
import { shadow } from "../routines/axes.ts";
import { least } from "../routines/basics.ts";
import type { Polytope } from "../routines/outline.ts";
import { dashed, endless, label, point, thick } from "./draw.ts";

export interface Shadows {
  readonly axis: Vec3;
  readonly p: Interval;
  readonly q: Interval;
  readonly gap: number;
}

export const middleOf = (shape: Polytope): Vec3 =>
  shape.kind === "triangle" ? mean(verticesOf(shape)) : shape.center;

export const boundingRadius = (shape: Polytope): number =>
  Math.max(...verticesOf(shape).map((corner) => distance(corner, middleOf(shape))));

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

/** The two shapes, taken together. */
interface Bulk {
  readonly middle: Vec3;
  /** The radius of the larger one. */
  readonly size: number;
  /** How far they reach from `middle` along `way`. */
  readonly extent: (way: Vec3) => number;
}

function bulkOf(a: Polytope, b: Polytope): Bulk {
  const middle = midpoint(middleOf(a), middleOf(b));
  return {
    middle,
    size: Math.max(boundingRadius(a), boundingRadius(b)),
    extent: (way) => Math.max(shadow(a, way).max, shadow(b, way).max) - dot(middle, way),
  };
}

/** How far `down` an axis can lie before its shadows reach well above or below the shapes, where the picture ends. */
function roomFor(
  context: StepContext,
  { middle, size, extent }: Bulk,
  { axis, p, q }: Shadows,
  down: Vec3,
): number {
  const outward = dot(down, context.up) > 0 ? context.up : negate(context.up);
  const slope = dot(down, outward);
  // An upright axis is laid to one side, and pictures are wide.
  if (slope < 0.2) return Infinity;
  const ends = [p.min, p.max, q.min, q.max].map((end) => (end - dot(middle, axis)) * dot(axis, outward));
  return Math.max(0, (extent(outward) + 0.15 * size - Math.max(...ends)) / slope);
}

/**
 * The axis, with both shadows on it and what lies between them. One that `decides` is laid clear of the shapes.
 * Any other may cross them, to stay in the picture.
 */
export function picture(
  context: StepContext,
  a: Polytope,
  b: Polytope,
  shadows: Shadows,
  decides: boolean,
): Required<Pick<Draft, "marks" | "view">> {
  const { axis, p, q, gap } = shadows;
  const bulk = bulkOf(a, b);
  const { middle, size } = bulk;
  const down = negate(context.beside(axis));
  const clear = bulk.extent(down) + 0.08 * size;
  const clearance = decides ? clear : Math.min(clear, roomFor(context, bulk, shadows, down));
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
