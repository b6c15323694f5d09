import type { Mark } from "../../explain/index.ts";
import { along, distance, sub, type Vec3 } from "../../vector.ts";
import { endless, thin } from "../kit/marks.ts";
import { NOISE } from "../kit/numbers.ts";
import { ORIGIN, unit } from "../kit/vectors.ts";

/** The line through the origin on which shadows fall. It goes first, so that other marks cover it. */
export const axisLine = (direction: Vec3): Mark[] =>
  unit(direction) ? [endless(ORIGIN, direction, "muted")] : [];

/** The little square at `corner` that says the ways to `p` and to `q` are at right angles. */
export function rightAngle(corner: Vec3, p: Vec3, q: Vec3, size = 0.25): Mark[] {
  const [u, v] = [unit(sub(p, corner)), unit(sub(q, corner))];
  if (!u || !v || Math.min(distance(p, corner), distance(q, corner)) < size + NOISE) return [];
  const far = along(along(corner, u, size), v, size);
  return [thin(along(corner, u, size), far, "muted"), thin(along(corner, v, size), far, "muted")];
}
