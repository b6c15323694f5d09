import { axesOf, toBoxFrame, type Box } from "../box.ts";
import { gapTo } from "../closestPoint.ts";
import { TOLERANCE } from "../precision.ts";
import type { Ray, Triangle } from "../shapes.ts";
import { edgesOf, normalOf, windingNormal } from "../triangle.ts";
import { along, dot, negate, sub, type Vec3 } from "../vector.ts";
import { earliest, type Entry } from "./entry.ts";
import { enterCapsule } from "./round.ts";

/** A two-sided surface's normal, turned against the ray; `null` if the ray meets it edge-on. */
function facing(ray: Ray, normal: Vec3): Vec3 | null {
  const slope = dot(normal, ray.direction);
  if (Math.abs(slope) <= TOLERANCE) return null;
  return slope > 0 ? negate(normal) : normal;
}

/** The height still to climb, divided by the rate of climb. */
export function enterPlane(ray: Ray, normal: Vec3, height: number): Entry | null {
  const t = height / dot(normal, ray.direction);
  return t >= 0 && t < Infinity ? { distance: t, normal: facing(ray, normal) } : null;
}

/** The hit on the plane, if it is in the triangle. A ray that grazes or lies in the plane meets an edge. */
export function enterTriangle(ray: Ray, triangle: Triangle, slack: number): Entry | null {
  const winding = windingNormal(triangle);
  const onPlane = winding && enterPlane(ray, winding, dot(winding, sub(triangle.a, ray.origin)));
  const inside = onPlane && gapTo(triangle, along(ray.origin, ray.direction, onPlane.distance)) <= slack;
  const onEdge = earliest(edgesOf(triangle).map(([start, end]) => enterCapsule(ray, start, end, 0, slack)));
  const entry = inside && !(onEdge && onEdge.distance < onPlane.distance - slack) ? onPlane : onEdge;
  const normal = normalOf(triangle);
  return entry && { distance: entry.distance, normal: normal && facing(ray, normal) };
}

/**
 * A box is three slabs, and a ray that hits it is inside once it has entered the last of them. The slabs
 * are widened by `slack` to find that one, so that a ray along a face counts as within its slab.
 */
export function enterBox(ray: Ray, box: Box, slack: number): Entry | null {
  const origin = toBoxFrame(box, sub(ray.origin, box.center));
  const direction = toBoxFrame(box, ray.direction);
  let last: Entry | null = null;
  let latest = -Infinity;
  let exit = Infinity;
  for (const i of [0, 1, 2] as const) {
    const speed = Math.abs(direction[i]);
    if (speed === 0 && Math.abs(origin[i]) > box.halfSize[i] + slack) return null;
    if (speed === 0) continue;
    const toMiddle = -origin[i] * Math.sign(direction[i]);
    const half = box.halfSize[i];
    exit = Math.min(exit, (toMiddle + half + slack) / speed);
    const entered = (toMiddle - half - slack) / speed;
    if (entered <= latest) continue;
    latest = entered;
    const hasArea = box.halfSize.every((side, j) => j === i || side > 0);
    last = { distance: (toMiddle - half) / speed, normal: hasArea ? facing(ray, axesOf(box)[i]) : null };
  }
  if (latest > exit || exit < 0) return null;
  return last && { distance: Math.max(0, Math.min(last.distance, exit)), normal: last.normal };
}
