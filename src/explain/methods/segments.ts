// A segment's points are start + t * direction, for t from 0 to its length.
import { distance, sub } from "../../geometry/vector.ts";
import { EPSILON } from "../routines/basics.ts";
import { toFrame } from "../routines/frames.ts";
import { closestOfLines, lineAlong, lineBetween, type TwoLinesSteps } from "../routines/lines.ts";
import type { AABB, OBB, Ray, Segment, Triangle } from "../routines/shapes.ts";
import { slabs, type SlabsSteps } from "../routines/slabs.ts";
import { pierces, type LineTriangleSteps } from "../routines/triangle.ts";

/** Leaves out gaps and angles under EPSILON. */
export function twoSegments(a: Segment, b: Segment, steps?: TwoLinesSteps): boolean {
  const lineA = lineBetween(a.start, a.end, steps);
  const lineB = lineBetween(b.start, b.end, steps);
  const pair = closestOfLines(lineA, lineB, steps);

  steps?.compare(pair);
  return distance(pair.p, pair.q) < EPSILON;
}

/** Leaves out gaps and angles under EPSILON. */
export function segmentRay(segment: Segment, ray: Ray, steps?: TwoLinesSteps): boolean {
  const line = lineBetween(segment.start, segment.end, steps);
  const pair = closestOfLines(line, lineAlong(ray), steps);

  steps?.compare(pair);
  return distance(pair.p, pair.q) < EPSILON;
}

/** Leaves out a segment in the plane, and slivers. */
export function segmentTriangle(segment: Segment, triangle: Triangle, steps?: LineTriangleSteps): boolean {
  const line = lineBetween(segment.start, segment.end, steps);
  return pierces(line, triangle, steps);
}

/** Leaves out a segment at a slope under EPSILON. */
export function segmentAABB(segment: Segment, box: AABB, steps?: SlabsSteps): boolean {
  const line = lineBetween(segment.start, segment.end, steps);

  const o = sub(line.origin, box.center);
  const u = line.direction;
  steps?.frame(o, u);

  return slabs(o, u, line.length, box.halfSize, steps);
}

/** Leaves out a segment at a slope under EPSILON. */
export function segmentOBB(segment: Segment, box: OBB, steps?: SlabsSteps): boolean {
  const line = lineBetween(segment.start, segment.end, steps);

  // In its own frame the box is an AABB.
  const o = toFrame(box.axes, sub(line.origin, box.center));
  const u = toFrame(box.axes, line.direction);
  steps?.frame(o, u);

  return slabs(o, u, line.length, box.halfSize, steps);
}
