import type { AABB } from "../../geometry/shapes.ts";
import { add, sub } from "../../geometry/vector.ts";
import { XYZ } from "../routines/views.ts";
import type { TwoAABBsSteps } from "../steps/twoAABBs.ts";

/** An AABB is three intervals. Two of them meet if their intervals meet on x, on y and on z. */
export function twoAABBs(a: AABB, b: AABB, slack: number, show?: TwoAABBsSteps): boolean {
  const minA = sub(a.center, a.halfSize);
  const maxA = add(a.center, a.halfSize);
  const minB = sub(b.center, b.halfSize);
  const maxB = add(b.center, b.halfSize);
  show?.bounds([minA, maxA], [minB, maxB]);

  let widest = -Infinity;
  for (const i of XYZ) {
    const gap = Math.max(minB[i] - maxA[i], minA[i] - maxB[i]);
    widest = Math.max(widest, gap);
    show?.axis(i, { min: minA[i], max: maxA[i] }, { min: minB[i], max: maxB[i] }, gap);
  }

  // A gap on any one axis parts them.
  show?.verdict();
  return widest <= slack;
}
