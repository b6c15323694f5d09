import type { Triangle } from "../../geometry/shapes.ts";
import { along, dot, sub } from "../../geometry/vector.ts";
import { PARALLEL } from "../routines/basics.ts";
import { grazes } from "../routines/rim.ts";
import { unitNormal } from "../routines/triangle.ts";
import type { Line } from "../routines/views.ts";
import type { RayTriangleSteps } from "../steps/rayTriangle.ts";
import { isInside } from "./weights.ts";

/** Find where a ray or segment meets the triangle's plane, then ask if that point is in the triangle. */
export function rayTriangle(ray: Line, triangle: Triangle, slack: number, show?: RayTriangleSteps): boolean {
  // Short of a clean hit, it may touch the rim.
  const touches = () => grazes(ray, triangle, slack);

  const n = unitNormal(triangle, slack);
  show?.normal(n);
  if (!n) return touches();

  const s = dot(n, sub(ray.origin, triangle.a));
  const rate = dot(n, ray.direction);
  show?.approach(n, s, rate);
  if (Math.abs(rate) <= PARALLEL) return touches();

  const t = -s / rate;
  show?.solve(n, s, rate, t);
  if (t < 0 || t > ray.length) return touches();

  const p = along(ray.origin, ray.direction, t);
  return isInside(p, triangle, n, show) || touches();
}
