import type { Triangle } from "../../geometry/shapes.ts";
import { inPlaneAxes, tipAxis } from "../routines/axes.ts";
import type { SeparatingAxesSteps } from "../steps/separatingAxes.ts";
import { candidateAxes, widestGap } from "./separatingAxes.ts";

/** Separating axes again. In one plane all the usual axes are its normal, so axes within it join them. */
export function twoTriangles(a: Triangle, b: Triangle, slack: number, show?: SeparatingAxesSteps): boolean {
  const axes = candidateAxes(a, b, slack, show);
  axes.push(...inPlaneAxes(a, b, slack));
  // Only needle-thin triangles need this one.
  axes.push(tipAxis(a, b));

  const gap = widestGap(a, b, axes, show);
  show?.verdict();
  return gap <= slack;
}
