import type { Hull } from "../../geometry/index.ts";
import { along, type Vec3 } from "../../vector.ts";

/** Points of a hull's own frame, by default those it was given, in world space. */
export const placed = ({ position, axes, points: own }: Hull, points: readonly Vec3[] = own): Vec3[] =>
  points.map((p) => axes.reduce((sum, axis, i) => along(sum, axis, p[i]!), position));

/** Each corner of a closed outline, with the next. */
export const sidesOf = <T>(corners: readonly T[]): [T, T][] =>
  corners.map((corner, i) => [corner, corners[(i + 1) % corners.length]!]);
