import { worldPoints } from "../../../explain/routines/corners.ts";
import { hull, intersects, point, type Hull } from "../../../geometry/index.ts";
import { sub, type Vec3 } from "../../../vector.ts";

/** They only mark the lines of the lesson's steps. */
type DifferenceSteps = Record<"subtract" | "build" | "test", () => void>;

/** Leaves out nothing, but is slow: GJK never builds A − B. */
export function byDifference(a: Hull, b: Hull, steps?: DifferenceSteps): boolean {
  const points: Vec3[] = [];
  for (const p of worldPoints(a)) for (const q of worldPoints(b)) points.push(sub(p, q));
  steps?.subtract();

  const difference = hull({ points });
  steps?.build();

  const origin = point({ position: [0, 0, 0] });
  steps?.test();
  return intersects(difference, origin);
}
