import type { Interval } from "../../geometry/results.ts";
import type { Triangle } from "../../geometry/shapes.ts";
import { dot, reject, sub, unit, type Vec3 } from "../../geometry/vector.ts";
import { least, unitCross } from "./basics.ts";
import { cornersOf, edgesOf, type Polytope } from "./outline.ts";
import { unitNormal } from "./triangle.ts";
import { asBox, lineBetween } from "./views.ts";

/** A unit vector, or `null` where the construction gives no direction. */
export type Axis = Vec3 | null;

export const faceNormals = (shape: Polytope, slack: number): readonly Axis[] =>
  shape.kind === "triangle" ? [unitNormal(shape, slack)] : asBox(shape).axes;

/** A box's twelve edges run in only three directions. */
export function edgeDirections(shape: Polytope): readonly [Vec3, Vec3, Vec3] {
  if (shape.kind !== "triangle") return asBox(shape).axes;
  const { a, b, c } = shape;
  return [lineBetween(a, b).direction, lineBetween(b, c).direction, lineBetween(c, a).direction];
}

/** The stretch of an axis that a shape covers. */
export function shadow(shape: Polytope, axis: Vec3): Interval {
  const places = cornersOf(shape).map((corner) => dot(corner, axis));
  return { min: Math.min(...places), max: Math.max(...places) };
}

/** Positive between two intervals; where they overlap, minus the shortest slide that parts them. */
export const gapBetween = (p: Interval, q: Interval): number => Math.max(q.min - p.max, p.min - q.max);

/** For two triangles in one plane, the normals of their six edges within it; otherwise none. */
export function inPlaneAxes(a: Triangle, b: Triangle, slack: number): Axis[] {
  const n = unitNormal(a, slack) ?? unitNormal(b, slack);
  const corners = [...cornersOf(a), ...cornersOf(b)];
  if (!n || corners.some((corner) => Math.abs(dot(n, sub(corner, a.a))) > slack)) return [];
  return [...edgeDirections(a), ...edgeDirections(b)].map((edge) => unitCross(edge, n));
}

/**
 * Of the directions from a corner of one triangle to a corner or edge of the other, the one with
 * the widest gap. Between sharp tips, every other axis shows only a small share of the distance.
 */
export function tipAxis(a: Triangle, b: Triangle): Axis {
  const towards = (from: Triangle, to: Triangle): Vec3[] =>
    cornersOf(from).flatMap((corner) =>
      edgesOf(to).flatMap(({ origin, direction }) => {
        const offset = sub(origin, corner);
        // Twice, since the first leaves a rounding error along the edge that may rival the result.
        return [offset, reject(reject(offset, direction), direction)];
      }),
    );
  const axes = [...towards(a, b), ...towards(b, a)].map(unit).filter((axis) => axis !== null);
  return axes.length === 0 ? null : least(axes, (axis) => -gapBetween(shadow(a, axis), shadow(b, axis)));
}
