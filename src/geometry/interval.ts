import { coreOf } from "./core/coreOf.ts";
import { checkShape, readVector, tuple } from "./fields.ts";
import { PlacedMesh } from "./mesh/PlacedMesh.ts";
import { TOLERANCE } from "./precision.ts";
import type { Interval } from "./results.ts";
import type { Shape } from "./shapes.ts";
import { toleranceFor } from "./tolerance.ts";
import { cross, dot, length, maxAbs, scale, type Vec3, type Vec3Input } from "./vector.ts";

const between = (min: number, max: number, margin = 0): Interval => ({
  min: min - margin + 0,
  max: max + margin + 0,
});

/** The shadow of some points on an axis, widened by `margin` at each end. */
export function spanOf(points: readonly Vec3[], axis: Vec3, margin = 0): Interval {
  let min = Infinity;
  let max = -Infinity;
  for (const p of points) {
    const at = dot(p, axis);
    if (at < min) min = at;
    if (at > max) max = at;
  }
  return between(min, max, margin);
}

/** The least and greatest p · axis over the shape. */
export function shadowOf(shape: Shape, axis: Vec3): Interval {
  const size = length(axis);
  if (shape.kind === "ray") {
    const start = dot(shape.origin, axis);
    const slope = dot(shape.direction, axis);
    return between(
      slope < -TOLERANCE * size ? -Infinity : start,
      slope > TOLERANCE * size ? Infinity : start,
    );
  }
  if (shape.kind === "plane") {
    if (length(cross(shape.normal, axis)) > TOLERANCE * size) return between(-Infinity, Infinity);
    const at = shape.distance * dot(shape.normal, axis);
    return between(at, at);
  }
  if (shape.kind === "triangleMesh") {
    const placed = new PlacedMesh(shape);
    return spanOf([placed.support(scale(axis, -1)), placed.support(axis)], axis);
  }
  const core = coreOf(shape);
  const min = -core.reach(-axis[0], -axis[1], -axis[2]);
  return between(min, core.reach(axis[0], axis[1], axis[2]), core.radius * size);
}

/** The space between two intervals: negative where they overlap, also if one contains the other. */
export const gapBetween = (a: Interval, b: Interval): number => Math.max(b.min - a.max, a.min - b.max);

/** Splits an axis of any length into a power of two and a vector that is safe to square. No digit changes. */
function readAxis(query: string, name: string, value: Vec3Input): [axis: Vec3, factor: number] {
  const v = readVector(query, name, value);
  const factor = 2 ** Math.min(1023, Math.floor(Math.log2(maxAbs(v)))) || 1;
  return [[v[0] / factor, v[1] / factor, v[2] / factor], factor];
}

/** The least and greatest p · axis over the shape: infinite where it is unbounded. */
export function interval(shape: Shape, axis: Vec3Input): Interval {
  checkShape("interval", "shape", shape);
  const [direction, factor] = readAxis("interval", "axis", axis);
  const { min, max } = shadowOf(shape, direction);
  return between(min * factor, max * factor);
}

/** Whether the two shapes' intervals on an axis meet. A zero axis never separates. */
export function overlapOnAxis(a: Shape, b: Shape, axis: Vec3Input): boolean {
  checkShape("overlapOnAxis", "a", a);
  checkShape("overlapOnAxis", "b", b);
  const [direction] = readAxis("overlapOnAxis", "axis", axis);
  return gapBetween(shadowOf(a, direction), shadowOf(b, direction)) <= toleranceFor(a, b) * length(direction);
}

/** The part of `v` along `onto`; zero if `onto` is zero. */
export function project(v: Vec3Input, onto: Vec3Input): Vec3 {
  const vector = readVector("project", "v", v);
  const [direction] = readAxis("project", "onto", onto);
  return tuple(...scale(direction, dot(vector, direction) / (dot(direction, direction) || 1)));
}
