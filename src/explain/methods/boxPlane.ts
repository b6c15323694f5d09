import type { Plane } from "../../geometry/shapes.ts";
import { dot } from "../../geometry/vector.ts";
import type { Box } from "../routines/views.ts";
import type { BoxPlaneSteps } from "../steps/boxPlane.ts";

/** Along the plane's normal a box reaches as far from its centre as a sphere of some radius would. */
export function boxPlane(box: Box, plane: Plane, slack: number, show?: BoxPlaneSteps): boolean {
  const n = plane.normal;
  const s = dot(n, box.center) - plane.distance;
  show?.signedDistance(s);

  // For an AABB these are just n's x, y and z.
  const nx = dot(n, box.axes[0]);
  const ny = dot(n, box.axes[1]);
  const nz = dot(n, box.axes[2]);
  show?.lean([nx, ny, nz]);

  const [hx, hy, hz] = box.halfSize;
  const r = hx * Math.abs(nx) + hy * Math.abs(ny) + hz * Math.abs(nz);
  show?.radius([nx, ny, nz], r);

  show?.compare(s, r);
  return Math.abs(s) <= r + slack;
}
