import type { Vec3 } from "../geometry/vector.ts";

export const XYZ = [0, 1, 2] as const;
export type AxisIndex = (typeof XYZ)[number];

export const perAxis = (value: (i: AxisIndex) => number): Vec3 => [value(0), value(1), value(2)];
