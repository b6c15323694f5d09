import { sub } from "../../geometry/vector.ts";
import { PARALLEL } from "../routines/basics.ts";
import { inFrameOf, XYZ, type Box, type Line } from "../routines/views.ts";
import type { SlabsSteps } from "../steps/slabs.ts";

/** A box is where three slabs overlap, so a ray or segment hits it if it is in all three at once. */
export function slabs(ray: Line, box: Box, slack: number, show?: SlabsSteps): boolean {
  // For an AABB, inFrameOf changes nothing.
  const o = inFrameOf(box, sub(ray.origin, box.center));
  const u = inFrameOf(box, ray.direction);
  let enter = 0;
  let leave = ray.length;
  show?.frame(o, u);

  for (const i of XYZ) {
    const h = box.halfSize[i] + slack;

    if (Math.abs(u[i]) <= PARALLEL) {
      show?.parallel(i, o[i], Math.abs(o[i]) <= h);
      if (Math.abs(o[i]) > h) return false;
      continue;
    }

    const t1 = (-h - o[i]) / u[i];
    const t2 = (h - o[i]) / u[i];
    enter = Math.max(enter, Math.min(t1, t2));
    leave = Math.min(leave, Math.max(t1, t2));
    show?.slab(i, o[i], u[i], t1, t2);
  }

  show?.compare(enter, leave);
  return enter <= leave;
}
