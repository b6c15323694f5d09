import type { Vec3 } from "../../geometry/vector.ts";
import type { Draft } from "../context.ts";
import { PARALLEL, XYZ, type AxisIndex } from "./basics.ts";
import type { NoLengthSteps } from "./lines.ts";

export type SlabsSteps = NoLengthSteps & {
  frame(o: Vec3, u: Vec3): Draft;
  parallel(i: AxisIndex, o: number, inside: boolean): Draft | null;
  slab(i: AxisIndex, o: number, u: number): Draft | null;
  compare(): Draft;
};

/** Is o + t·u in all three slabs at once, for some t from 0 to tMax? */
export function slabs(
  o: Vec3,
  u: Vec3,
  tMax: number,
  half: Vec3,
  slack: number,
  steps?: SlabsSteps,
): boolean {
  let enter = 0;
  let leave = tMax;

  for (const i of XYZ) {
    const h = half[i] + slack;

    // Parallel: always in this slab, or never.
    if (Math.abs(u[i]) <= PARALLEL) {
      steps?.parallel(i, o[i], Math.abs(o[i]) <= h);
      if (Math.abs(o[i]) > h) return false;
      continue;
    }

    const t1 = (-h - o[i]) / u[i];
    const t2 = (h - o[i]) / u[i];
    enter = Math.max(enter, Math.min(t1, t2));
    leave = Math.min(leave, Math.max(t1, t2));
    steps?.slab(i, o[i], u[i]);
  }

  steps?.compare();
  return enter <= leave;
}
