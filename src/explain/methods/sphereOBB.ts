import type { OBB } from "../../geometry/shapes.ts";
import { along, dot, sub } from "../../geometry/vector.ts";
import { clamp } from "../routines/basics.ts";
import { perAxis, XYZ, type Ball } from "../routines/views.ts";
import type { SphereOBBSteps } from "../steps/sphereBox.ts";
import { withinRadius } from "./withinRadius.ts";

/** In its own frame a turned box is an AABB round the origin, so the same clamp works there. */
export function sphereOBB(sphere: Ball, box: OBB, slack: number, show?: SphereOBBSteps): boolean {
  const { center, axes, halfSize: h } = box;
  const offset = sub(sphere.center, center);
  const local = perAxis((i) => dot(offset, axes[i]));
  show?.frame(offset, local);

  const held = perAxis((i) => clamp(local[i], -h[i], h[i]));
  show?.clamp(local, held);

  let q = center;
  for (const i of XYZ) q = along(q, axes[i], held[i]);
  show?.world(held, q);

  return withinRadius(sphere, q, slack, show);
}
