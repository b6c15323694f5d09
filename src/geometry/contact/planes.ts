import { coreOf } from "../core/coreOf.ts";
import { shadowOf } from "../interval.ts";
import type { Contact } from "../results.ts";
import type { Plane, ConvexShape } from "../shapes.ts";
import { toleranceFor } from "../tolerance.ts";
import { along, dot, mean, negate, reject, scale, type Vec3 } from "../vector.ts";
import { describe } from "./describe.ts";

/** Where two crossing planes meet nearest the origin: start on `a`, and walk within it straight to `b`. */
export function pointOnBoth(a: Plane, b: Plane): Vec3 {
  const start = scale(a.normal, a.distance);
  const towardsB = reject(reject(b.normal, a.normal), a.normal);
  return along(start, towardsB, (b.distance - dot(b.normal, start)) / dot(towardsB, towardsB));
}

/** The shape's point that is least far along `direction`; the middle, where an edge or a face ties. */
function lowestPoint(shape: ConvexShape, direction: Vec3, tolerance: number): Vec3 {
  if (shape.kind === "plane") return scale(shape.normal, shape.distance);
  if (shape.kind === "ray") return shape.origin;
  const core = coreOf(shape);
  return along(mean(core.top(negate(direction), tolerance)), direction, -core.radius);
}

/** Only the plane's normal can separate it from anything, so one interval on that axis decides. */
export function planeContact(plane: Plane, shape: ConvexShape): Contact {
  const tolerance = toleranceFor(plane, shape);
  const { min, max } = shadowOf(shape, plane.normal);
  if (shape.kind === "plane" && max === Infinity) {
    const shared = pointOnBoth(plane, shape);
    return describe(-Infinity, plane.normal, shared, shared, tolerance);
  }
  const above = min - plane.distance;
  const below = plane.distance - max;
  const normal = above >= below ? plane.normal : negate(plane.normal);
  const gap = Math.max(above, below);
  const onShape = lowestPoint(shape, normal, tolerance);
  return describe(gap, normal, along(onShape, normal, -gap), onShape, tolerance);
}
