import { TOLERANCE } from "../../geometry/tolerance.ts";
import { commonNormal, cross, length, type Vec3 } from "../../geometry/vector.ts";

/** The angle that counts as parallel. Ignoring it moves nothing, across a whole scene, by a full slack. */
export const PARALLEL = TOLERANCE / 16;

export const clamp = (x: number, low: number, high: number): number => Math.min(Math.max(x, low), high);

/** The direction of u × v for unit vectors, or `null` if they are parallel. */
export const unitCross = (u: Vec3, v: Vec3): Vec3 | null =>
  length(cross(u, v)) <= PARALLEL ? null : commonNormal(u, v);

/** The item with the least score; of equals, the first. There must be one. */
export const least = <T>(items: readonly T[], score: (item: T) => number): T =>
  items.reduce((best, item) => (score(item) < score(best) ? item : best));
