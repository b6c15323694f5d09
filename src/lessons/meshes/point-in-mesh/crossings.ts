import { triangleOf } from "../../../explain/routines/tree.ts";
import { raycast, type Ray, type RayHit, type TriangleMesh } from "../../../geometry/index.ts";
import { cross, dot, length, sub, type Vec3 } from "../../../vector.ts";
import { NOISE } from "../../kit/numbers.ts";
import { triangleCount } from "../triangles.ts";

/** Every triangle that the ray hits, the nearest first. An odd number says that it starts inside. */
export function crossings(ray: Ray, mesh: TriangleMesh): RayHit[] {
  const hits: RayHit[] = [];
  for (let triangle = 0; triangle < triangleCount(mesh); triangle++) {
    const hit = raycast(ray, triangleOf(mesh, triangle));
    if (hit) hits.push({ ...hit, triangle });
  }
  return hits.sort((p, q) => p.distance - q.distance);
}

/** How many of a hit's weights are 0: one on an edge, two at a corner. Then the count cannot be trusted. */
export const zeroWeights = (hit: RayHit): number => hit.barycentric!.filter((w) => w < NOISE).length;

/** The share of all directions from p that the mesh covers, less those in which it faces p: 1 inside, 0 outside. */
export function windingNumber(p: Vec3, mesh: TriangleMesh): number {
  let solidAngle = 0;
  for (let i = 0; i < triangleCount(mesh); i++) {
    const triangle = triangleOf(mesh, i);
    const [a, b, c] = [sub(triangle.a, p), sub(triangle.b, p), sub(triangle.c, p)];
    const [x, y, z] = [length(a), length(b), length(c)];
    // Van Oosterom and Strackee's formula.
    solidAngle +=
      2 * Math.atan2(dot(a, cross(b, c)), x * y * z + dot(a, b) * z + dot(b, c) * x + dot(c, a) * y);
  }
  return solidAngle / (4 * Math.PI);
}
