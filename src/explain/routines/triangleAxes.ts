// The axes that only two triangles need.
import { gapBetween } from "../../geometry/interval.ts";
import type { Triangle } from "../../geometry/shapes.ts";
import { dot, least, reject, sub, unit, type Vec3 } from "../../geometry/vector.ts";
import { edgeDirections, shadow, unitCross, type Axis } from "./axes.ts";
import { triangleEdges } from "./outline.ts";
import { unitNormal } from "./triangle.ts";

/** For two triangles in one plane, the normals of their six edges within it; otherwise none. */
export function inPlaneAxes(a: Triangle, b: Triangle, slack: number): Axis[] {
  const n = unitNormal(a, slack) ?? unitNormal(b, slack);
  const corners = [a.a, a.b, a.c, b.a, b.b, b.c];
  if (!n || corners.some((corner) => Math.abs(dot(n, sub(corner, a.a))) > slack)) return [];
  return [...edgeDirections(a), ...edgeDirections(b)].map((edge) => unitCross(edge, n));
}

/** Whether the usual axes may have hidden a gap: the shadows only just meet, or a triangle has no normal. */
export const isCloseCall = (a: Triangle, b: Triangle, gap: number, slack: number): boolean =>
  gap <= slack && (gap >= -slack || !unitNormal(a, slack) || !unitNormal(b, slack));

/**
 * Of the directions from a corner of one triangle to a corner or edge of the other, the one with
 * the widest gap. Between sharp tips, every other axis sees only a small share of the distance.
 */
export function tipAxis(a: Triangle, b: Triangle): Axis {
  const towards = (from: Triangle, to: Triangle): Vec3[] =>
    [from.a, from.b, from.c].flatMap((corner) =>
      triangleEdges(to).flatMap(({ origin, direction }) => {
        const offset = sub(origin, corner);
        // Twice, since the first leaves a rounding error along the edge that may rival the result.
        return [offset, reject(reject(offset, direction), direction)];
      }),
    );
  const axes = [...towards(a, b), ...towards(b, a)].map(unit).filter((axis) => axis !== null);
  if (axes.length === 0) return null;
  return least(axes, (axis) => -gapBetween(shadow(a, axis), shadow(b, axis)));
}
