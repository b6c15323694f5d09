import { ShapeUtils, Vector2 } from "three";
import { ORIGIN, perpendicular, unit } from "../../../geometry/vector.ts";
import { add, cross, dot, sub, type Vec3 } from "../../../vector.ts";

/** A face as triangles, each three indices of its corners. A fan would fill a concave face in. */
export function triangulate(corners: readonly Vec3[]): number[][] {
  const fan = corners.slice(2).map((_, i) => [0, i + 1, i + 2]);
  const offsets = corners.map((p) => sub(p, corners[0]!));
  const normals = fan.map(([, i, j]) => cross(offsets[i!]!, offsets[j!]!));
  const sum = normals.reduce(add, ORIGIN);
  // Where every triangle of the fan turns the same way, they cover the face and no more.
  if (!normals.some((normal) => dot(normal, sum) < 0)) return fan;
  const normal = unit(sum)!;
  const u = perpendicular(normal);
  const v = cross(normal, u);
  return ShapeUtils.triangulateShape(
    offsets.map((p) => new Vector2(dot(p, u), dot(p, v))),
    [],
  );
}
