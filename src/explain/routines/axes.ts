import { axesOf, toBoxFrame } from "../../geometry/box.ts";
import { gapBetween } from "../../geometry/interval.ts";
import type { Interval } from "../../geometry/results.ts";
import { commonNormal, cross, dot, length, type Vec3 } from "../../geometry/vector.ts";
import type { Draft } from "../context.ts";
import { PARALLEL, perAxis } from "./basics.ts";
import { triangleEdges, type Polytope } from "./outline.ts";
import { unitNormal } from "./triangle.ts";

/** A unit vector, or `null` where the construction gives no direction. */
export type Axis = Vec3 | null;

/** The direction of u × v for unit vectors, or null if they are parallel. */
export const unitCross = (u: Vec3, v: Vec3): Axis =>
  length(cross(u, v)) <= PARALLEL ? null : commonNormal(u, v);

export function faceNormals(shape: Polytope, slack: number): readonly Axis[] {
  switch (shape.kind) {
    case "triangle":
      return [unitNormal(shape, slack)];
    case "aabb":
    case "obb":
      return axesOf(shape);
  }
}

export function edgeDirections(shape: Polytope): readonly Vec3[] {
  switch (shape.kind) {
    case "triangle":
      return triangleEdges(shape).map((edge) => edge.direction);
    case "aabb":
    case "obb":
      return axesOf(shape);
  }
}

/** The stretch of an axis that a shape covers. */
export function shadow(shape: Polytope, axis: Vec3): Interval {
  switch (shape.kind) {
    case "triangle": {
      const places = [shape.a, shape.b, shape.c].map((corner) => dot(corner, axis));
      return { min: Math.min(...places), max: Math.max(...places) };
    }
    case "aabb":
    case "obb": {
      // The centre, give or take the projected radius.
      const middle = dot(shape.center, axis);
      const n = toBoxFrame(shape, axis);
      const shares = perAxis((i) => Math.abs(n[i]));
      const r = dot(shape.halfSize, shares);
      return { min: middle - r, max: middle + r };
    }
  }
}

export type SeparatingAxesSteps = {
  candidates(): Draft;
  skip(): Draft | null;
  axis(axis: Vec3, p: Interval, q: Interval, gap: number): Draft | null;
  verdict(): Draft;
};

/** An engine would stop at the first gap. This goes on, to find the widest. */
export function widestGap(a: Polytope, b: Polytope, axes: Axis[], steps?: SeparatingAxesSteps): number {
  let widest = -Infinity;

  for (const axis of axes) {
    // Parallel edges give no axis.
    if (!axis) steps?.skip();
    if (!axis) continue;

    const p = shadow(a, axis);
    const q = shadow(b, axis);
    const gap = gapBetween(p, q);
    widest = Math.max(widest, gap);
    steps?.axis(axis, p, q, gap);
  }

  return widest;
}
