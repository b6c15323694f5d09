import { intersects, segment } from "../../../geometry/index.ts";
import { cross, sub, type Vec3 } from "../../../vector.ts";
import { sidesOf } from "../../kit/corners.ts";
import { NOISE } from "../../kit/numbers.ts";

// The truth about polygons that may be concave, to hold the separating axes against.

type Outline = readonly Vec3[];

const cutEachOther = ([p, q]: readonly [Vec3, Vec3], [r, s]: readonly [Vec3, Vec3]): boolean =>
  intersects(segment({ start: p, end: q }), segment({ start: r, end: s }));

/** Counts the sides that pass to the right of the point. */
const holds = (outline: Outline, [x, y]: Vec3): boolean =>
  sidesOf(outline).filter(
    ([p, q]) => p[1] > y !== q[1] > y && x < p[0] + ((y - p[1]) * (q[0] - p[0])) / (q[1] - p[1]),
  ).length %
    2 ===
  1;

export const outlinesMeet = (a: Outline, b: Outline): boolean =>
  holds(a, b[0]!) ||
  holds(b, a[0]!) ||
  sidesOf(a).some((side) => sidesOf(b).some((other) => cutEachOther(side, other)));

/** Whether it turns both left and right. */
export function isConcave(outline: Outline): boolean {
  const turns = sidesOf(sidesOf(outline)).map(([[p, q], [, r]]) => cross(sub(q, p), sub(r, q))[2]);
  return turns.some((turn) => turn > NOISE) && turns.some((turn) => turn < -NOISE);
}

export function crossesItself(outline: Outline): boolean {
  const sides = sidesOf(outline);
  return sides.some((side, i) =>
    sides.slice(i + 2, i === 0 ? -1 : undefined).some((other) => cutEachOther(side, other)),
  );
}
