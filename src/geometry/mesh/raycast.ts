import { rayTriangle } from "../fast/rays.ts";
import { tuple } from "../fields.ts";
import { TOLERANCE } from "../precision.ts";
import type { RayHit } from "../results.ts";
import type { Ray, Triangle, TriangleMesh } from "../shapes.ts";
import { NO_LIMIT } from "../tree/search.ts";
import { along, cross, dot, maxAbs, scale, sub, unit } from "../vector.ts";
import { Best } from "./Best.ts";
import { PlacedMesh } from "./PlacedMesh.ts";
import { rayProbe } from "./probes.ts";

/** Below this, the triangle as the ray sees it is so thin that dividing by its area would lose too many digits. */
const LEAST_BREADTH = 1e-3;

/** Möller and Trumbore's hit, where it is well ahead of the origin and well inside the triangle; else `null`. */
function clearHit({ origin, direction }: Ray, { a, b, c }: Triangle): RayHit | null {
  const ab = sub(b, a);
  const ac = sub(c, a);
  const normal = cross(ab, ac);
  const area = -dot(normal, direction);
  const squared = dot(ab, ab) + dot(ac, ac);
  if (!(Math.abs(area) > LEAST_BREADTH * squared)) return null;

  const offset = sub(origin, a);
  const turned = cross(offset, direction);
  const u = dot(ac, turned) / area;
  const v = -dot(ab, turned) / area;
  const distance = dot(offset, normal) / area;
  const side = Math.sqrt(squared);
  const margin = (8 * TOLERANCE * (maxAbs(origin) + maxAbs(a) + side)) / LEAST_BREADTH;
  if (distance <= margin || Math.min(u, v, 1 - u - v) * side <= margin) return null;

  const point = along(along(a, ab, u), ac, v);
  const facing = scale(unit(normal)!, Math.sign(area));
  return {
    distance,
    point: tuple(point[0], point[1], point[2]),
    normal: tuple(facing[0], facing[1], facing[2]),
    barycentric: [1 - u - v, u, v],
  };
}

export function meshRaycast(
  ray: Ray,
  mesh: TriangleMesh,
  raycast: (ray: Ray, triangle: Triangle) => RayHit | null,
): RayHit | null {
  const placed = new PlacedMesh(mesh);
  const best = new Best<RayHit>(NO_LIMIT, maxAbs(ray.origin), 4 * TOLERANCE);
  placed.search(rayProbe(placed, ray), NO_LIMIT, (index) => {
    const triangle = placed.triangle(index);
    const result = rayTriangle(ray, triangle) && (clearHit(ray, triangle) ?? raycast(ray, triangle));
    if (result) best.offer({ value: result.distance, result, triangle, index });
    return best.limit;
  });
  if (!best.answer) return null;
  const { distance, point, normal, barycentric } = best.answer.result;
  return { distance, point, normal, barycentric, triangle: best.answer.index };
}
