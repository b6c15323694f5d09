import type { Triangle } from "../../geometry/shapes.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import { signedArea } from "../routines/triangle.ts";
import type { WeightsSteps } from "../steps/weights.ts";

/** A point of the triangle's plane is inside if none of its barycentric weights is negative. */
export function isInside(p: Vec3, triangle: Triangle, n: Vec3, show?: WeightsSteps): boolean {
  // Negative if its normal points against n.
  const { a, b, c } = triangle;
  const areaA = signedArea(p, b, c, n);
  const areaB = signedArea(p, c, a, n);
  const areaC = signedArea(p, a, b, n);
  show?.areas(p, n, [areaA, areaB, areaC]);

  const whole = signedArea(a, b, c, n);
  const alpha = areaA / whole;
  const beta = areaB / whole;
  const gamma = areaC / whole;
  show?.weights(p, whole, [alpha, beta, gamma]);
  return alpha >= 0 && beta >= 0 && gamma >= 0;
}
