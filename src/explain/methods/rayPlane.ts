import type { Plane } from "../../geometry/shapes.ts";
import { dot } from "../../geometry/vector.ts";
import { PARALLEL } from "../routines/basics.ts";
import type { Line } from "../routines/views.ts";
import type { RayPlaneSteps } from "../steps/rayPlane.ts";

/** Along a ray the signed distance to a plane changes at a steady rate: find when it is 0. */
export function rayPlane(ray: Line, plane: Plane, slack: number, show?: RayPlaneSteps): boolean {
  const n = plane.normal;
  const s = dot(n, ray.origin) - plane.distance;
  const startsOnIt = Math.abs(s) <= slack;
  show?.signedDistance(s);

  const rate = dot(n, ray.direction);
  show?.rate(rate);
  if (Math.abs(rate) <= PARALLEL) return startsOnIt;

  const t = -s / rate;
  show?.solve(s, rate, t);

  show?.ahead(t);
  return t >= 0 || startsOnIt;
}
