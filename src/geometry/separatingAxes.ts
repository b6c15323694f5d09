import { axesOf, type Box } from "./box.ts";
import { checkShape } from "./fields.ts";
import { gapBetween, shadowOf } from "./interval.ts";
import type { AxisCandidate, AxisSource } from "./results.ts";
import type { Triangle } from "./shapes.ts";
import { areParallel, toleranceFor } from "./tolerance.ts";
import { edgesOf, normalOf } from "./triangle.ts";
import { commonNormal, sub, unit, type Vec3 } from "./vector.ts";

type Polyhedron = Box | Triangle;
/** `null` stands for the direction that a collapsed face or edge does not have. */
type Direction = Vec3 | null;

const faceNormals = (shape: Polyhedron): readonly Direction[] =>
  shape.kind === "triangle" ? [normalOf(shape)] : axesOf(shape);

const edgeDirections = (shape: Polyhedron): readonly Direction[] =>
  shape.kind === "triangle" ? edgesOf(shape).map(([start, end]) => unit(sub(end, start))) : axesOf(shape);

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

  const edgesA = edgeDirections(a);
  const edgesB = edgeDirections(b);
  const candidates = [
    ...faceNormals(a).map((normal, i) => candidate({ a: i }, normal)),
    ...faceNormals(b).map((normal, j) => candidate({ b: j }, normal)),
    ...edgesA.flatMap((u, i) => edgesB.map((v, j) => candidate({ a: i, b: j }, across(u, v)))),
  ];
  if (a.kind !== "triangle" || b.kind !== "triangle") return candidates;

  const normal = candidates.find((each) => flattensBoth(each, toleranceFor(a, b)))?.axis;
  if (!normal) return candidates;
  return [
    ...candidates,
    ...edgesA.map((edge, i) => candidate({ a: i, inPlane: true }, across(edge, normal))),
    ...edgesB.map((edge, j) => candidate({ b: j, inPlane: true }, across(edge, normal))),
  ];
}
