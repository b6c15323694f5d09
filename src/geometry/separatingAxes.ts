import type { Box } from "./box.ts";
import { candidateAxes } from "./candidateAxes.ts";
import type { Direction } from "./core/core.ts";
import { coreOf } from "./core/coreOf.ts";
import { checkShape } from "./fields.ts";
import { gapBetween, shadowOf } from "./interval.ts";
import type { AxisCandidate, AxisSource } from "./results.ts";
import type { Triangle } from "./shapes.ts";
import { areParallel, toleranceFor } from "./tolerance.ts";
import { normalOf } from "./triangle.ts";
import { commonNormal } from "./vector.ts";

type Polyhedron = Box | Triangle;

const across = (u: Direction, v: Direction): Direction =>
  u && v && !areParallel(u, v) ? commonNormal(u, v) : null;

/** Whether both shadows are one and the same point: the axis is then the normal of a shared plane. */
function flattensBoth({ intervalA, intervalB }: AxisCandidate, tolerance: number): boolean {
  if (!intervalA) return false;
  return Math.max(intervalA.max, intervalB.max) - Math.min(intervalA.min, intervalB.min) <= tolerance;
}

/**
 * Every axis that could separate two boxes or triangles: the face normals of `a`, those of `b`, then each
 * edge of `a` crossed with each edge of `b`. For coplanar triangles all of these are the shared normal,
 * so the normals of their edges within that plane follow.
 */
export function separatingAxes(a: Polyhedron, b: Polyhedron): AxisCandidate[] {
  checkShape("separatingAxes", "a", a, ["aabb", "obb", "triangle"]);
  checkShape("separatingAxes", "b", b, ["aabb", "obb", "triangle"]);

  function candidate(source: AxisSource, axis: Direction): AxisCandidate {
    if (!axis) return { source, axis, intervalA: null, intervalB: null, gap: null };
    const intervalA = shadowOf(a, axis);
    const intervalB = shadowOf(b, axis);
    return { source, axis: [...axis], intervalA, intervalB, gap: gapBetween(intervalA, intervalB) };
  }

  const [coreA, coreB] = [coreOf(a), coreOf(b)];
  const [edgesA, edgesB] = [coreA.directions(), coreB.directions()];
  // An axis that only rounding gives, from parallel edges or a collinear triangle, is not shown as one.
  function isReal({ a: i, b: j }: AxisSource): boolean {
    if (i !== undefined && j !== undefined) return across(edgesA[i]!, edgesB[j]!) !== null;
    const owner = i === undefined ? b : a;
    return owner.kind !== "triangle" || normalOf(owner) !== null;
  }
  const candidates = candidateAxes(coreA, coreB).map(({ source, axis }) =>
    candidate(source, isReal(source) ? axis : null),
  );
  if (a.kind !== "triangle" || b.kind !== "triangle") return candidates;

  const normal = candidates.find((each) => flattensBoth(each, toleranceFor(a, b)))?.axis;
  if (!normal) return candidates;
  return [
    ...candidates,
    ...edgesA.map((edge, i) => candidate({ a: i, inPlane: true }, across(edge, normal))),
    ...edgesB.map((edge, j) => candidate({ b: j, inPlane: true }, across(edge, normal))),
  ];
}
