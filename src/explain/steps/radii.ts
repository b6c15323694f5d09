import { along, distance, sub, unit, type Vec3 } from "../../geometry/vector.ts";
import type { StepContext } from "../context.ts";
import { dashed, point, segment, thick } from "../draw.ts";
import type { Mark } from "../marks.ts";
import type { Ball } from "./views.ts";

/** Two radii laid towards each other, and a ruler beside them for the distance they have to span. */
export function radiiPicture(context: StepContext, a: Ball, b: Ball): { radii: Mark[]; ruler: Mark[] } {
  const way = unit(sub(b.center, a.center)) ?? [1, 0, 0];
  const size = Math.max(a.radius, b.radius);
  const lifted = (p: Vec3, share: number): Vec3 => along(p, context.beside(way), share * size);
  // Each has a lane of its own, so that both show where they overlap.
  const radius = ({ center, radius: r }: Ball, tone: "a" | "b", sign: number): Mark[] => {
    const start = lifted(center, 0.025 * sign);
    const spoke = thick(start, along(start, way, sign * r), tone, `r = ${context.text(r)}`);
    return r === 0 ? [point(center, tone)] : [point(center, tone), spoke];
  };
  const [from, to] = [lifted(a.center, 0.6), lifted(b.center, 0.6)];
  const gap = dashed(along(a.center, way, a.radius), along(b.center, way, -b.radius), "gap");
  return {
    radii: [...radius(a, "a", 1), ...radius(b, "b", -1)],
    ruler: [
      segment(from, to, size > 0 ? "ink" : context.tone, `d = ${context.text(distance(a.center, b.center))}`),
      ...(size > 0 ? [dashed(a.center, from, "muted"), dashed(b.center, to, "muted")] : []),
      ...(size > 0 && !context.hit ? [gap] : []),
    ],
  };
}
