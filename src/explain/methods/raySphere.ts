import { along, distance, dot, sub } from "../../geometry/vector.ts";
import type { Ball, Line } from "../routines/views.ts";
import type { RaySphereSteps } from "../steps/raySphere.ts";

/** The two roots of |o + t·u − c|² = r² lie evenly about the line's closest approach to the centre. */
export function raySphere(ray: Line, sphere: Ball, slack: number, show?: RaySphereSteps): boolean {
  const offset = sub(sphere.center, ray.origin);
  const m = dot(offset, ray.direction);
  show?.project(offset, m);

  const q = along(ray.origin, ray.direction, m);
  const d = distance(q, sphere.center);
  const r = sphere.radius + slack;
  show?.approach(q, d);
  if (d > r) return false;

  // Pythagoras gives half the chord.
  const h = Math.sqrt(r * r - d * d);
  show?.chord(m, d, h);

  const roots = { enter: m - h, leave: m + h };
  show?.roots(m, d, h);
  return roots.leave >= 0;
}
