import { TOLERANCE } from "../../geometry/precision.ts";
import type { Vec3 } from "../../geometry/vector.ts";

/** The angle that counts as parallel. Across a whole scene it adds up to less than the slack. */
export const PARALLEL = TOLERANCE / 16;

export const XYZ = [0, 1, 2] as const;
export type AxisIndex = (typeof XYZ)[number];

export const perAxis = (value: (i: AxisIndex) => number): Vec3 => [value(0), value(1), value(2)];
