import { edgeDirections, faceNormals, shadow, type Axis } from "../routines/axes.ts";
import { unitCross } from "../routines/basics.ts";
import type { Polytope } from "../routines/outline.ts";
import type { SeparatingAxesSteps } from "../steps/separatingAxes.ts";

/** Convex shapes are apart exactly if their shadows on some axis are, and few axes need trying. */
export function separatingAxes(a: Polytope, b: Polytope, slack: number, show?: SeparatingAxesSteps): boolean {
  const axes = candidateAxes(a, b, slack, show);

  const gap = widestGap(a, b, axes, show);
  show?.verdict();
  return gap <= slack;
}

export function candidateAxes(a: Polytope, b: Polytope, slack: number, show?: SeparatingAxesSteps): Axis[] {
  const axes = [...faceNormals(a, slack), ...faceNormals(b, slack)];
  for (const u of edgeDirections(a)) for (const v of edgeDirections(b)) axes.push(unitCross(u, v));
  show?.candidates();
  return axes;
}

export function widestGap(a: Polytope, b: Polytope, axes: Axis[], show?: SeparatingAxesSteps): number {
  let widest = -Infinity;

  for (const axis of axes) {
    // Parallel edges give no axis.
    if (!axis) show?.skip();
    if (!axis) continue;

    const p = shadow(a, axis);
    const q = shadow(b, axis);
    const gap = Math.max(q.min - p.max, p.min - q.max);
    widest = Math.max(widest, gap);
    show?.axis(axis, p, q, gap);
  }

  return widest;
}
