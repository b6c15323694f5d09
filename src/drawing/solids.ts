import { axesOf } from "../geometry/box.ts";
import { radiusOf, verticesOf } from "../geometry/core/coreOf.ts";
import { outOfFrame } from "../geometry/pose.ts";
import type { Shape, Hull } from "../geometry/shapes.ts";
import { cross, distance, dot, midpoint, sub, unit, type Vec3 } from "../geometry/vector.ts";
import { facing, spanning, type Placement } from "./placements.ts";

/** A box in its own frame, grown by a radius. */
export interface RoundedBox {
  readonly frame: Placement;
  readonly halfSize: Vec3;
  readonly radius: number;
  /** Planes in its frame: only the points with (x, y, z, 1) · cut ≤ 0 are left. */
  readonly cuts?: readonly (readonly number[])[];
}

/** How many intersecting solids can light up one face. */
export const MOST_OVERLAPS = 3;

/** As many faces as 24 corners can make. */
export const MOST_CUTS = 44;

function cutOut(hull: Hull): RoundedBox | null {
  const { corners, faces, center, radius } = hull.surface;
  const [front] = faces;
  const flat = faces.length === 2;
  if (!front || faces.length + (flat ? corners.length : 0) > MOST_CUTS) return null;
  const cut = (normal: Vec3, corner: number): number[] => [
    ...normal,
    dot(normal, sub(center, corners[corner]!)),
  ];
  // A polygon's two faces leave its sides open.
  const sides = (flat ? front.loop : []).map((from, i, loop) => {
    const edge = sub(corners[loop[(i + 1) % loop.length]!]!, corners[from]!);
    return cut(unit(cross(edge, front.normal)) ?? front.normal, from);
  });
  return {
    frame: spanning(outOfFrame(hull, center), ...hull.axes),
    halfSize: [radius, radius, radius],
    radius: 0,
    cuts: [...faces.map(({ normal, loop }) => cut(normal, loop[0]!)), ...sides],
  };
}

/** `null` for a shape that is no such solid. */
export function asRoundedBox(shape: Shape): RoundedBox | null {
  if (shape.kind === "aabb" || shape.kind === "obb") {
    return { frame: spanning(shape.center, ...axesOf(shape)), halfSize: shape.halfSize, radius: 0 };
  }
  if (shape.kind === "hull") return cutOut(shape);
  if (shape.kind === "triangleMesh") return null;
  const radius = radiusOf(shape);
  const [start, end = start] = radius > 0 ? verticesOf(shape) : [];
  if (!start || !end) return null;
  return {
    frame: facing(midpoint(start, end), sub(end, start), 1),
    halfSize: [0, 0, distance(start, end) / 2],
    radius,
  };
}
