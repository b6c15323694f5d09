import type { Plane } from "../../geometry/shapes.ts";
import { dot } from "../../geometry/vector.ts";
import type { Hull } from "../routines/views.ts";
import type { CornersPlaneSteps } from "../steps/cornersPlane.ts";

/** A segment, capsule or triangle misses a plane only if all of it lies on one side. */
export function cornersPlane(shape: Hull, plane: Plane, slack: number, show?: CornersPlaneSteps): boolean {
  const { normal, distance } = plane;
  const s = shape.corners.map((p) => dot(normal, p) - distance);
  show?.signedDistances(s);

  // Only a capsule has a radius.
  const low = Math.min(...s) - shape.radius;
  const high = Math.max(...s) + shape.radius;
  show?.range(s, low, high);

  show?.compare(s, low, high);
  return low <= slack && high >= -slack;
}
