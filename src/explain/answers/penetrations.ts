import { cross, dot, length, negate, normalize, sub, type Vec3 } from "../../geometry/vector.ts";
import { shadow } from "../routines/axes.ts";
import { EPSILON } from "../routines/basics.ts";
import { clampEach, signedDistance } from "../routines/closest.ts";
import { asOBB, toFrame, toWorld } from "../routines/frames.ts";
import type { AABB, OBB, Plane, Sphere } from "../routines/shapes.ts";

/** The shortest move of the second shape that parts the two. */
export interface Penetration {
  readonly depth: number;
  /** Of length 1, from the first shape to the second. */
  readonly normal: Vec3;
}

/** Leaves out rounding at a touch. */
export function depthOfSpheres(a: Sphere, b: Sphere): Penetration | null {
  const v = sub(b.center, a.center);
  const depth = a.radius + b.radius - length(v);
  if (depth < 0) return null;

  // With the same centre, any direction will do.
  const normal: Vec3 = length(v) > 0 ? normalize(v) : [1, 0, 0];
  return { depth, normal };
}

/** Leaves out rounding at a touch. */
export function depthInPlane(sphere: Sphere, plane: Plane): Penetration | null {
  const s = signedDistance(plane, sphere.center);
  const depth = sphere.radius - Math.abs(s);
  if (depth < 0) return null;

  // From the centre towards the plane.
  return { depth, normal: s > 0 ? negate(plane.normal) : plane.normal };
}

/** Leaves out rounding at a touch. */
export function depthInOBB(sphere: Sphere, box: OBB): Penetration | null {
  // In the box's own frame, from the centre to the closest point.
  const half = box.halfSize;
  const p = toFrame(box.axes, sub(sphere.center, box.center));
  const v = sub(clampEach(p, negate(half), half), p);
  const d = length(v);
  if (d > sphere.radius) return null;
  if (d > 0) return { depth: sphere.radius - d, normal: toWorld([0, 0, 0], box.axes, normalize(v)) };

  // The centre is inside: leave by the nearest face.
  let best: Penetration = { depth: Infinity, normal: v };
  for (let i = 0; i < 3; i++) {
    const depth = sphere.radius + half[i]! - Math.abs(p[i]!);
    const normal = p[i]! > 0 ? negate(box.axes[i]!) : box.axes[i]!;
    if (depth < best.depth) best = { depth, normal };
  }
  return best;
}

/** Leaves out rounding at a touch. */
export function depthInAABB(sphere: Sphere, box: AABB): Penetration | null {
  return depthInOBB(sphere, asOBB(box));
}

/** Leaves out rounding at a touch. */
export function depthOfOBBs(a: OBB, b: OBB): Penetration | null {
  // 3 + 3 face normals, and 3 x 3 pairs of edges.
  const candidates: Vec3[] = [];
  for (const u of a.axes) candidates.push(u);
  for (const v of b.axes) candidates.push(v);
  for (const u of a.axes) for (const v of b.axes) candidates.push(cross(u, v));

  let best: Penetration = { depth: Infinity, normal: a.axes[0] };
  for (const candidate of candidates) {
    // Parallel edges give no axis.
    if (length(candidate) < EPSILON) continue;

    // Depths compare only along unit axes. Point this one from a to b.
    let normal = normalize(candidate);
    if (dot(normal, sub(b.center, a.center)) < 0) normal = negate(normal);
    const depth = shadow(a, normal).max - shadow(b, normal).min;
    if (depth < 0) return null;
    if (depth < best.depth) best = { depth, normal };
  }
  return best;
}

/** Leaves out rounding at a touch. */
export function depthOfAABBs(a: AABB, b: AABB): Penetration | null {
  let best: Penetration = { depth: Infinity, normal: [1, 0, 0] };
  const box = asOBB(a);
  for (let i = 0; i < 3; i++) {
    const offset = b.center[i]! - a.center[i]!;
    const depth = a.halfSize[i]! + b.halfSize[i]! - Math.abs(offset);
    if (depth < 0) return null;
    if (depth < best.depth) best = { depth, normal: offset < 0 ? negate(box.axes[i]!) : box.axes[i]! };
  }
  return best;
}

/** The same overlap, with the shapes the other way round. */
function reversed(found: Penetration | null): Penetration | null {
  if (found === null) return null;
  return { depth: found.depth, normal: negate(found.normal) };
}

/** Leaves out rounding at a touch. */
export function depthOfPlane(plane: Plane, sphere: Sphere): Penetration | null {
  return reversed(depthInPlane(sphere, plane));
}

/** Leaves out rounding at a touch. */
export function depthOfOBB(box: OBB, sphere: Sphere): Penetration | null {
  return reversed(depthInOBB(sphere, box));
}

/** Leaves out rounding at a touch. */
export function depthOfAABB(box: AABB, sphere: Sphere): Penetration | null {
  return reversed(depthInAABB(sphere, box));
}
