import type { Mark } from "../../explain/marks.ts";
import { along, distance, sub, unit, type Vec3 } from "../../geometry/vector.ts";
import { NOISE } from "../noise.ts";

export const thin = (start: Vec3, end: Vec3): Mark => ({
  kind: "segment",
  start,
  end,
  tone: "muted",
  stroke: "thin",
});

/** The little square at `corner` that says the ways to `p` and to `q` are at right angles. */
export function rightAngle(corner: Vec3, p: Vec3, q: Vec3, size = 0.25): Mark[] {
  const [u, v] = [unit(sub(p, corner)), unit(sub(q, corner))];
  if (!u || !v || Math.min(distance(p, corner), distance(q, corner)) < size + NOISE) return [];
  const far = along(along(corner, u, size), v, size);
  return [thin(along(corner, u, size), far), thin(along(corner, v, size), far)];
}
