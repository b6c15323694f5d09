import { gapTo, radiusOf } from "../closestPoint.ts";
import { contact } from "../contact/contact.ts";
import { checkShape, tuple } from "../fields.ts";
import { intersects } from "../intersects.ts";
import type { RayHit } from "../results.ts";
import type { Ray, Shape } from "../shapes.ts";
import { toleranceFor } from "../tolerance.ts";
import { weightsAt } from "../triangle.ts";
import { along, distance, dot, negate } from "../vector.ts";
import type { Entry } from "./entry.ts";
import { enterBox, enterPlane, enterTriangle } from "./flat.ts";
import { enterBall, enterCapsule } from "./round.ts";

function enter(ray: Ray, shape: Shape, slack: number): Entry | null {
  switch (shape.kind) {
    case "point":
      return enterBall(ray, shape.position, 0, slack);
    case "sphere":
      return enterBall(ray, shape.center, shape.radius, slack);
    case "segment":
    case "capsule":
      return enterCapsule(ray, shape.start, shape.end, radiusOf(shape), slack);
    case "plane":
      return enterPlane(ray, shape.normal, shape.distance - dot(shape.normal, ray.origin));
    case "triangle":
      return enterTriangle(ray, shape, slack);
    case "aabb":
    case "obb":
      return enterBox(ray, shape, slack);
    case "ray":
      return null;
  }
}

/** The ray's first hit on a shape: at distance 0 from inside, and `null` exactly where they do not intersect. */
export function raycast(ray: Ray, shape: Shape): RayHit | null {
  checkShape("raycast", "ray", ray, ["ray"]);
  checkShape("raycast", "shape", shape);
  if (!intersects(ray, shape)) return null;

  // That they meet is settled. Twice the tolerance keeps rounding from losing the place where they do.
  const tolerance = toleranceFor(ray, shape);
  const entry =
    gapTo(shape, ray.origin) <= tolerance ? { distance: 0, normal: null } : enter(ray, shape, 2 * tolerance);
  // With no surface to enter, as on another ray, the hit is where the two touch.
  const t = entry?.distance ?? distance(ray.origin, contact(ray, shape).pointA);
  const point = tuple(...along(ray.origin, ray.direction, t));
  const hit = { distance: t + 0, point, normal: tuple(...(entry?.normal ?? negate(ray.direction))) };
  return shape.kind === "triangle" ? { ...hit, barycentric: weightsAt(shape, point) } : hit;
}
