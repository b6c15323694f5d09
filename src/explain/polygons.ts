// In a flat figure, a polygon is tested by the normals of its edges.
import { verticesOf } from "../geometry/core/coreOf.ts";
import type { Shape } from "../geometry/shapes.ts";
import { distance, mean, sub, type Vec3 } from "../geometry/vector.ts";
import { NORMAL_AXES, type FlatPlane } from "./flat.ts";
import { twoPolygons } from "./methods/flat.ts";
import { polygonSteps } from "./steps/separatingAxes.ts";
import type { Polytope } from "./steps/views.ts";
import type { Run } from "./table.ts";
import { perAxis, XYZ } from "./xyz.ts";

export type Outlines = readonly [readonly Vec3[], readonly Vec3[]];

/** Each edge is a step, and a longer list would stall a drag. */
const MOST_CORNERS = 64;

const axesIn = (plane: FlatPlane): number[] => XYZ.filter((i) => i !== NORMAL_AXES[plane]);

function toXY(p: Vec3, plane: FlatPlane): Vec3 {
  const [i, j] = axesIn(plane);
  return [p[i!]!, p[j!]!, 0];
}

/** Its corners, anticlockwise. */
function outlineOf(shape: Polytope, plane: FlatPlane): Vec3[] {
  const all = verticesOf(shape);
  const middle = mean(all);
  const angle = (p: Vec3): number => {
    const [x, y] = toXY(sub(p, middle), plane);
    return Math.atan2(y, x);
  };
  return all
    .toSorted((p, q) => angle(p) - angle(q))
    .filter((p, i, sorted) => i === 0 || distance(p, sorted[i - 1]!) > 0);
}

const isPolytope = (shape: Shape): shape is Polytope =>
  ["triangle", "aabb", "obb", "hull"].includes(shape.kind);

/** The method for a hull and another polygon, or for outlines that are given. */
export function polygonsRun(a: Shape, b: Shape, plane: FlatPlane, given?: Outlines): Run | null {
  if (!isPolytope(a) || !isPolytope(b) || (a.kind !== "hull" && b.kind !== "hull")) return null;
  const outlines = given ?? [outlineOf(a, plane), outlineOf(b, plane)];
  if (!given && outlines.some(({ length }) => length < 3 || length > MOST_CORNERS)) return null;
  const [first, second] = outlines.map((corners) => corners.map((p) => toXY(p, plane)));
  const inWorld = (v: Vec3): Vec3 => perAxis((i) => v[axesIn(plane).indexOf(i)] ?? 0);
  return {
    method: "separating-axes",
    program: "polygons",
    answer: () => twoPolygons(first!, second!),
    narrate: (context, record) =>
      twoPolygons(first!, second!, record(polygonSteps(context, a, b, outlines, inWorld))),
  };
}
