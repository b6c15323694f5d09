import { closestPoint, gapTo } from "../closestPoint.ts";
import { contact } from "../contact/contact.ts";
import { radiusOf } from "../core/coreOf.ts";
import { checkShape, tuple } from "../fields.ts";
import { intersects } from "../intersects.ts";
import { meshRaycast } from "../mesh/raycast.ts";
import type { RayHit } from "../results.ts";
import type { Shape, ConvexShape, Ray } from "../shapes.ts";
import { toleranceFor } from "../tolerance.ts";
import { weightsAt } from "../triangle.ts";
import { along, distance, dot, negate, type Vec3 } from "../vector.ts";
import { enterCore } from "./enterCore.ts";
import type { Entry } from "./entry.ts";
import { enterBox, enterPlane, enterTriangle } from "./flat.ts";
import { enterBall, enterCapsule } from "./round.ts";
import { normalAgainst } from "./surface.ts";

function enter(ray: Ray, shape: ConvexShape, slack: number): Entry | null {
  if (shape.kind === "ray") return null;
  if (shape.kind === "plane")
    return enterPlane(ray, shape.normal, shape.distance - dot(shape.normal, ray.origin));
  if (shape.kind === "point") return enterBall(ray, shape.position, 0, slack);
  if (shape.kind === "sphere") return enterBall(ray, shape.center, shape.radius, slack);
  if (shape.kind === "segment" || shape.kind === "capsule")
    return enterCapsule(ray, shape.start, shape.end, radiusOf(shape), slack);
  if (shape.kind === "triangle") return enterTriangle(ray, shape, slack);
  if (shape.kind === "aabb" || shape.kind === "obb") return enterBox(ray, shape, slack);
  return enterCore(ray, shape);
}

/**
 * A point of the ray may be off the shape by the pair's tolerance, which is more than a lone point is allowed. Only
 * on a plane can two moves fail to mend that, and only within rounding of the world's origin.
 */
function onto(shape: ConvexShape, p: Vec3, moves = 2): Vec3 {
  if (intersects({ kind: "point", position: p }, shape)) return p;
  return moves > 0 ? onto(shape, closestPoint(shape, p), moves - 1) : closestPoint(shape, [0, 0, 0]);
}

/** The ray's first hit on a shape: at distance 0 from inside, and `null` exactly where they do not intersect. */
export function raycast(ray: Ray, shape: Shape): RayHit | null {
  checkShape("raycast", "ray", ray, ["ray"]);
  checkShape("raycast", "shape", shape);
  if (shape.kind === "triangleMesh") return meshRaycast(ray, shape, raycast);
  if (!intersects(ray, shape)) return null;

  // That they meet is settled. Just enough slack for rounding finds the true entry of a shallow hit, and twice the
  // tolerance finds the place for a ray that passes within it.
  const tolerance = toleranceFor(ray, shape);
  const entry =
    gapTo(shape, ray.origin) <= tolerance
      ? { distance: 0, normal: normalAgainst(ray, shape, ray.origin, tolerance) }
      : (enter(ray, shape, tolerance / 32) ?? enter(ray, shape, 2 * tolerance));
  // With no surface to enter, as on another ray, the hit is where the two touch.
  const t = entry?.distance ?? distance(ray.origin, contact(ray, shape).pointA);
  const point = onto(shape, tuple(...along(ray.origin, ray.direction, t)));
  const hit = { distance: t + 0, point, normal: tuple(...(entry?.normal ?? negate(ray.direction))) };
  return shape.kind === "triangle" ? { ...hit, barycentric: weightsAt(shape, point) } : hit;
}
