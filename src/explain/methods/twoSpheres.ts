import { dot, sub } from "../../geometry/vector.ts";
import type { Ball } from "../routines/views.ts";
import type { TwoSpheresSteps } from "../steps/twoSpheres.ts";

/** Two spheres meet if their centres are no farther apart than the sum of their radii. */
export function twoSpheres(a: Ball, b: Ball, slack: number, show?: TwoSpheresSteps): boolean {
  const offset = sub(b.center, a.center);
  show?.offset(offset);

  const distanceSq = dot(offset, offset);
  show?.square(offset, distanceSq);

  const reach = a.radius + b.radius;
  show?.reach(reach);

  // Comparing squares saves a square root.
  show?.compare(distanceSq, reach);
  return distanceSq <= (reach + slack) ** 2;
}
