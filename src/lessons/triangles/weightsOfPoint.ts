import { barycentric, intersects, planeFromTriangle } from "../../geometry/index.ts";
import type { Vec3 } from "../../vector.ts";
import type { LessonState } from "../frame/index.ts";

/** For a challenge: the weights of the scene's point, or why they do not count. */
export function weightsOfPoint(scene: LessonState): Vec3 | string {
  const [point, triangle] = [scene.shape("point", "point"), scene.shape("triangle", "triangle")];
  const [plane, weights] = [planeFromTriangle(triangle), barycentric(triangle, point.position)];
  if (!plane || !weights) return "The triangle has collapsed. Pull a corner out.";
  return intersects(point, plane)
    ? weights
    : "The point has left the plane of the triangle. Bring it back, or reset.";
}
