import type { Vec3 } from "../../geometry/vector.ts";
import type { Draft } from "../context.ts";
import type { AxisIndex } from "../xyz.ts";
import { EPSILON } from "./basics.ts";
import type { NoLengthSteps } from "./lines.ts";

export type SlabsSteps = NoLengthSteps & {
  frame(o: Vec3, u: Vec3): Draft;
  parallel(i: AxisIndex, o: number, u: number): Draft | null;
  slab(i: AxisIndex, o: number, u: number): Draft | null;
  compare(): Draft;
};

/** Is o + t * u in all three slabs at once, for some t from 0 to the limit? */
export function slabs(o: Vec3, u: Vec3, limit: number, half: Vec3, steps?: SlabsSteps): boolean {
  let enter = 0;
  let leave = limit;

  for (let i = 0; i < 3; i++) {
    // Parallel: always in this slab, or never.
    if (Math.abs(u[i]!) < EPSILON) {
      steps?.parallel(i as AxisIndex, o[i]!, u[i]!);
      if (Math.abs(o[i]!) > half[i]!) return false;
      continue;
    }

    const t1 = (-half[i]! - o[i]!) / u[i]!;
    const t2 = (half[i]! - o[i]!) / u[i]!;
    enter = Math.max(enter, Math.min(t1, t2));
    leave = Math.min(leave, Math.max(t1, t2));
    steps?.slab(i as AxisIndex, o[i]!, u[i]!);
  }

  steps?.compare();
  return enter <= leave;
}
