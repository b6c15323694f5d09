import type { Triangle } from "../../geometry/shapes.ts";
import { along, dot, sub } from "../../geometry/vector.ts";
import { nearestOnEdges, unitNormal } from "../routines/triangle.ts";
import type { Ball } from "../routines/views.ts";
import type { SphereTriangleSteps } from "../steps/sphereTriangle.ts";
import { isInside } from "./weights.ts";
import { withinRadius } from "./withinRadius.ts";

/** A triangle's closest point is straight below the centre if that is inside it, and else on an edge. */
export function sphereTriangle(
  sphere: Ball,
  triangle: Triangle,
  slack: number,
  show?: SphereTriangleSteps,
): boolean {
  const n = unitNormal(triangle, slack);
  show?.normal(n);

  const o = sphere.center;
  const s = n ? dot(n, sub(o, triangle.a)) : 0;
  const p = n ? along(o, n, -s) : o;
  if (n) show?.drop(n, s, p);

  const inside = n && isInside(p, triangle, n, show);
  const q = inside ? p : nearestOnEdges(triangle, p);
  show?.closest(p, q);

  return withinRadius(sphere, q, slack, show);
}
