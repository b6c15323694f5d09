import { along, distance, dot, sub } from "../../geometry/vector.ts";
import { clamp } from "../routines/basics.ts";
import type { Ball, Line } from "../routines/views.ts";
import type { SphereLineSteps } from "../steps/sphereLine.ts";

/** The closest point of a segment, ray or capsule's core: project on its line, then stay between its ends. */
export function sphereLine(sphere: Ball, line: Line, slack: number, show?: SphereLineSteps): boolean {
  const { origin, direction } = line;
  const offset = sub(sphere.center, origin);
  const t = dot(offset, direction);
  show?.project(offset, t);

  const held = clamp(t, 0, line.length);
  const q = along(origin, direction, held);
  show?.clamp(t, held, q);

  const reach = sphere.radius + line.radius;
  show?.compare(q, reach);
  return distance(sphere.center, q) <= reach + slack;
}
