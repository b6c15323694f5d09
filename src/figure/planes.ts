import type { Vec3 } from "../geometry/vector.ts";

/** For each plane of a flat figure, the way from it to the reader. So x, or else z, runs to the right. */
export const PLANE_NORMALS = {
  xy: [0, 0, 1],
  xz: [0, 1, 0],
  yz: [-1, 0, 0],
} as const satisfies Record<string, Vec3>;

export type PlaneName = keyof typeof PLANE_NORMALS;

export const isPlaneName = (value: unknown): value is PlaneName =>
  typeof value === "string" && Object.hasOwn(PLANE_NORMALS, value);
