import { TOLERANCE } from "../../geometry/tolerance.ts";
import { unit, type Vec3 } from "../../geometry/vector.ts";

/** The angle that counts as parallel. Across a whole scene it adds up to less than the slack. */
export const PARALLEL = TOLERANCE / 16;

export const clamp = (x: number, low: number, high: number): number => Math.min(Math.max(x, low), high);

/** `v` at length 1. The zero vector has no direction, and stays as it is. */
export const normalize = (v: Vec3): Vec3 => unit(v) ?? [0, 0, 0];

/** The item with the least score; of equals, the first. There must be one. */
export const least = <T>(items: readonly T[], score: (item: T) => number): T =>
  items.reduce((best, item) => (score(item) < score(best) ? item : best));

export const XYZ = [0, 1, 2] as const;
export type AxisIndex = (typeof XYZ)[number];

export const perAxis = (value: (i: AxisIndex) => number): Vec3 => [value(0), value(1), value(2)];
