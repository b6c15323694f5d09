// Convex shapes are apart exactly if their shadows on some axis are, and few axes need trying.
import type { AABB, OBB, Triangle } from "../../geometry/shapes.ts";
import { add, sub } from "../../geometry/vector.ts";
import {
  edgeDirections,
  faceNormals,
  unitCross,
  widestGap,
  type Axis,
  type SeparatingAxesSteps,
} from "../routines/axes.ts";
import { XYZ } from "../routines/basics.ts";
import type { Polytope } from "../routines/outline.ts";
import { slackFor } from "../routines/slack.ts";
import { inPlaneAxes, isCloseCall, tipAxis } from "../routines/triangleAxes.ts";
import type { TwoAABBsSteps } from "../steps/twoAABBs.ts";

export function twoAABBs(a: AABB, b: AABB, steps?: TwoAABBsSteps): boolean {
  const minA = sub(a.center, a.halfSize);
  const maxA = add(a.center, a.halfSize);
  const minB = sub(b.center, b.halfSize);
  const maxB = add(b.center, b.halfSize);
  steps?.bounds([minA, maxA], [minB, maxB]);

  let widest = -Infinity;
  for (const i of XYZ) {
    const gap = Math.max(minB[i] - maxA[i], minA[i] - maxB[i]);
    widest = Math.max(widest, gap);
    steps?.axis(i, { min: minA[i], max: maxA[i] }, { min: minB[i], max: maxB[i] }, gap);
  }

  // A gap on any one axis parts them.
  steps?.verdict();
  return widest <= slackFor(a, b);
}

export function twoOBBs(a: OBB, b: OBB, steps?: SeparatingAxesSteps): boolean {
  // 3 + 3 face normals, and 3 × 3 pairs of edges.
  const axes: Axis[] = [...a.axes, ...b.axes];
  for (const u of a.axes) for (const v of b.axes) axes.push(unitCross(u, v));
  steps?.candidates();

  const gap = widestGap(a, b, axes, steps);
  steps?.verdict();
  return gap <= slackFor(a, b);
}

/** Two different kinds, of AABB, OBB and triangle. */
export function twoPolytopes(a: Polytope, b: Polytope, steps?: SeparatingAxesSteps): boolean {
  const slack = slackFor(a, b);
  const axes = candidateAxes(a, b, slack, steps);

  const gap = widestGap(a, b, axes, steps);
  steps?.verdict();
  return gap <= slack;
}

export function twoTriangles(a: Triangle, b: Triangle, steps?: SeparatingAxesSteps): boolean {
  const slack = slackFor(a, b);
  const axes = candidateAxes(a, b, slack, steps);
  // In one plane, all of those are its normal.
  axes.push(...inPlaneAxes(a, b, slack));
  let gap = widestGap(a, b, axes, steps);

  // Sharp tips can hide a gap from them all.
  if (isCloseCall(a, b, gap, slack)) gap = widestGap(a, b, [tipAxis(a, b)], steps);

  steps?.verdict();
  return gap <= slack;
}

function candidateAxes(a: Polytope, b: Polytope, slack: number, steps?: SeparatingAxesSteps): Axis[] {
  const axes = [...faceNormals(a, slack), ...faceNormals(b, slack)];
  for (const u of edgeDirections(a)) for (const v of edgeDirections(b)) axes.push(unitCross(u, v));
  steps?.candidates();
  return axes;
}
