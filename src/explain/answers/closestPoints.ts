import { along, type Vec3 } from "../../geometry/vector.ts";
import { closestOnAABB, closestOnOBB, closestOnTriangle, signedDistance } from "../routines/closest.ts";
import { closestOnLine, lineBetween } from "../routines/lines.ts";
import type { AABB, OBB, Plane, Point, Segment, Triangle } from "../routines/shapes.ts";

/** Leaves out nothing. */
export function nearestOfPlane(point: Point, plane: Plane): Vec3 {
  // Go back along the normal by the signed distance.
  const s = signedDistance(plane, point.position);
  return along(point.position, plane.normal, -s);
}

/** Leaves out nothing. */
export function nearestOfSegment(point: Point, segment: Segment): Vec3 {
  const line = lineBetween(segment.start, segment.end);
  return closestOnLine(line, point.position);
}

/** Leaves out nothing. */
export function nearestOfAABB(point: Point, box: AABB): Vec3 {
  return closestOnAABB(box, point.position);
}

/** Leaves out nothing. */
export function nearestOfOBB(point: Point, box: OBB): Vec3 {
  return closestOnOBB(box, point.position);
}

/** Leaves out slivers. */
export function nearestOfTriangle(point: Point, triangle: Triangle): Vec3 {
  return closestOnTriangle(triangle, point.position);
}
