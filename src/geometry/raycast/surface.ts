import { coreOf } from "../core/coreOf.ts";
import { flatHull } from "../flatHull.ts";
import { TOLERANCE } from "../precision.ts";
import type { ConvexShape, Ray } from "../shapes.ts";
import { distance, dot, greatest, negate, sub, unit, type Vec3 } from "../vector.ts";

/** The outward normals of the surface at a point of the shape: none inside, several on an edge. */
function normalsAt(shape: ConvexShape, p: Vec3, slack: number): Vec3[] {
  if (shape.kind === "ray") return [];
  if (shape.kind === "plane") return [shape.normal, negate(shape.normal)];
  const core = coreOf(shape);
  if (core.radius > slack) {
    const onCore = core.closest(p);
    return distance(p, onCore) >= core.radius - slack ? [unit(sub(p, onCore))!] : [];
  }
  return core
    .faces()
    .filter(({ normal, corners }) => dot(sub(corners[0]!, p), normal) <= slack)
    .filter(({ normal, corners }) => flatHull(corners, normal, slack).length > 2)
    .map(({ normal }) => normal);
}

/** The normal of the surface that a ray heads into at `p`; `null` from inside, heading out, or edge-on. */
export function normalAgainst(ray: Ray, shape: ConvexShape, p: Vec3, slack: number): Vec3 | null {
  const against = (normal: Vec3): number => -dot(normal, ray.direction);
  const normals = normalsAt(shape, p, slack).filter((normal) => against(normal) > TOLERANCE);
  return normals.length > 0 ? greatest(normals, against) : null;
}
