import type { Plane } from "../../geometry/shapes.ts";
import { cross, dot, length } from "../../geometry/vector.ts";
import { PARALLEL } from "../routines/basics.ts";
import type { TwoPlanesSteps } from "../steps/twoPlanes.ts";

/** Planes that are not parallel always cross. Parallel ones meet only if they are the same plane. */
export function twoPlanes(a: Plane, b: Plane, slack: number, show?: TwoPlanesSteps): boolean {
  const u = cross(a.normal, b.normal);
  show?.cross(u);

  show?.parallel(u);
  if (length(u) > PARALLEL) return true;

  // The normals are equal or opposite.
  const sign = Math.sign(dot(a.normal, b.normal));
  const gap = Math.abs(a.distance - sign * b.distance);
  show?.compare(sign, gap);
  return gap <= slack;
}
