// Convex shapes are apart exactly if their shadows on some axis are, and few axes need trying.
import { add, cross, dot, length, normalize, sub, type Vec3 } from "../../geometry/vector.ts";
import {
  gapBetween,
  shadow,
  shadowOfCorners,
  widestGap,
  type SeparatingAxesSteps,
} from "../routines/axes.ts";
import { EPSILON } from "../routines/basics.ts";
import { asOBB } from "../routines/frames.ts";
import type { AABB, OBB, Triangle } from "../routines/shapes.ts";
import { directionsOf, normalOf } from "../routines/triangle.ts";
import type { TwoAABBsSteps } from "../steps/twoAABBs.ts";
import type { AxisIndex } from "../xyz.ts";

/** Leaves out rounding at a touch. */
export function twoAABBs(a: AABB, b: AABB, steps?: TwoAABBsSteps): boolean {
  const minA = sub(a.center, a.halfSize);
  const maxA = add(a.center, a.halfSize);
  const minB = sub(b.center, b.halfSize);
  const maxB = add(b.center, b.halfSize);
  steps?.bounds([minA, maxA], [minB, maxB]);

  let widest = -Infinity;
  for (let i = 0; i < 3; i++) {
    const gap = Math.max(minB[i]! - maxA[i]!, minA[i]! - maxB[i]!);
    widest = Math.max(widest, gap);
    steps?.axis(i as AxisIndex, { min: minA[i]!, max: maxA[i]! }, { min: minB[i]!, max: maxB[i]! }, gap);
  }

  // A gap on any one axis parts them.
  steps?.verdict();
  return widest <= 0;
}

/** Leaves out rounding at a touch. */
export function twoOBBs(a: OBB, b: OBB, steps?: SeparatingAxesSteps): boolean {
  // 3 + 3 face normals, and 3 x 3 pairs of edges.
  const candidates: Vec3[] = [];
  for (const u of a.axes) candidates.push(u);
  for (const v of b.axes) candidates.push(v);
  for (const u of a.axes) for (const v of b.axes) candidates.push(cross(u, v));
  steps?.candidates(candidates.length);

  // An engine would stop at the first gap. This goes on, to find the widest.
  let widest = -Infinity;

  for (const candidate of candidates) {
    // Parallel edges give no axis.
    if (length(candidate) < EPSILON) steps?.skip(candidate);
    if (length(candidate) < EPSILON) continue;

    const axis = normalize(candidate);
    const p = shadow(a, axis);
    const q = shadow(b, axis);
    widest = Math.max(widest, gapBetween(p, q));
    steps?.axis(axis, p, q);
  }

  steps?.verdict();
  return widest <= 0;
}

/** Leaves out rounding at a touch. */
export function aabbOBB(a: AABB, b: OBB, steps?: SeparatingAxesSteps): boolean {
  return twoOBBs(asOBB(a), b, steps);
}

/** Leaves out rounding at a touch, and slivers. */
export function obbTriangle(box: OBB, triangle: Triangle, steps?: SeparatingAxesSteps): boolean {
  // 3 + 1 face normals, and 3 x 3 pairs of edges.
  const candidates: Vec3[] = [];
  for (const u of box.axes) candidates.push(u);
  candidates.push(normalOf(triangle));
  for (const u of box.axes) for (const v of directionsOf(triangle)) candidates.push(cross(u, v));
  steps?.candidates(candidates.length);

  // An engine would stop at the first gap. This goes on, to find the widest.
  const corners = [triangle.a, triangle.b, triangle.c];
  let widest = -Infinity;

  for (const candidate of candidates) {
    // Parallel edges give no axis.
    if (length(candidate) < EPSILON) steps?.skip(candidate);
    if (length(candidate) < EPSILON) continue;

    const axis = normalize(candidate);
    const p = shadow(box, axis);
    const q = shadowOfCorners(corners, axis);
    widest = Math.max(widest, gapBetween(p, q));
    steps?.axis(axis, p, q);
  }

  steps?.verdict();
  return widest <= 0;
}

/** Leaves out rounding at a touch, and slivers. */
export function aabbTriangle(box: AABB, triangle: Triangle, steps?: SeparatingAxesSteps): boolean {
  return obbTriangle(asOBB(box), triangle, steps);
}

/** Leaves out gaps under EPSILON, and slivers. */
export function twoTriangles(s: Triangle, t: Triangle, steps?: SeparatingAxesSteps): boolean {
  // 1 + 1 normals, and 3 x 3 pairs of edges.
  const n = normalOf(s);
  const candidates = [n, normalOf(t)];
  for (const u of directionsOf(s)) for (const v of directionsOf(t)) candidates.push(cross(u, v));
  // In one plane, all of those are its normal.
  const parallel = length(cross(n, normalOf(t))) < EPSILON;
  if (parallel && Math.abs(dot(n, sub(t.a, s.a))) < EPSILON) {
    for (const u of directionsOf(s)) candidates.push(cross(u, n));
    for (const v of directionsOf(t)) candidates.push(cross(v, n));
  }
  steps?.candidates(candidates.length);

  const gap = widestGap([s.a, s.b, s.c], [t.a, t.b, t.c], candidates, steps);
  steps?.verdict();
  return gap < EPSILON;
}
