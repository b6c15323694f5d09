import type { Plane } from "../../geometry/shapes.ts";
import { dot } from "../../geometry/vector.ts";
import type { Ball } from "../routines/views.ts";
import type { SpherePlaneSteps } from "../steps/spherePlane.ts";

/** A sphere meets a plane if its centre is within one radius of it, on either side. */
export function spherePlane(sphere: Ball, plane: Plane, slack: number, show?: SpherePlaneSteps): boolean {
  const height = dot(plane.normal, sphere.center);
  show?.height(height);

  // Positive on the side the normal points to.
  const s = height - plane.distance;
  show?.signedDistance(height, s);

  show?.compare(s);
  return Math.abs(s) <= sphere.radius + slack;
}
