import { dot, sub, type Vec3 } from "../../geometry/vector.ts";
import type { Ball } from "../routines/views.ts";
import type { WithinRadiusSteps } from "../steps/withinRadius.ts";

/** A sphere meets a shape if it holds q, the shape's point closest to its centre. */
export function withinRadius(sphere: Ball, q: Vec3, slack: number, show?: WithinRadiusSteps): boolean {
  const offset = sub(sphere.center, q);
  const distanceSq = dot(offset, offset);
  show?.compare(q, offset, distanceSq);
  return distanceSq <= (sphere.radius + slack) ** 2;
}
