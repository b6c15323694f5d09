import type { AABB } from "../../geometry/shapes.ts";
import { add, sub, type Vec3 } from "../../geometry/vector.ts";
import { clamp } from "../routines/basics.ts";
import type { Ball } from "../routines/views.ts";
import type { SphereAABBSteps } from "../steps/sphereBox.ts";
import { withinRadius } from "./withinRadius.ts";

/** Clamping each coordinate of a point to the box's range gives the box's point closest to it. */
export function sphereAABB(sphere: Ball, box: AABB, slack: number, show?: SphereAABBSteps): boolean {
  const min = sub(box.center, box.halfSize);
  const max = add(box.center, box.halfSize);
  show?.bounds(min, max);

  const c = sphere.center;
  const q: Vec3 = [clamp(c[0], min[0], max[0]), clamp(c[1], min[1], max[1]), clamp(c[2], min[2], max[2])];
  show?.clamp(min, max, q);

  return withinRadius(sphere, q, slack, show);
}
