// A segment's points are start + t · direction, for t from 0 to its length.
import type { AABB, OBB, Ray, Segment, Triangle } from "../../geometry/shapes.ts";
import { clamp, distance, dot, sub } from "../../geometry/vector.ts";
import { PARALLEL, perAxis } from "../routines/basics.ts";
import { grazes } from "../routines/endsAndEdges.ts";
import { closestOfLines, lineAlong, lineBetween, pointAt, type TwoLinesSteps } from "../routines/lines.ts";
import { slabs, type SlabsSteps } from "../routines/slabs.ts";
import { slackFor } from "../routines/slack.ts";
import { isInside, isWellOutside, unitNormal } from "../routines/triangle.ts";
import type { LineTriangleSteps } from "../steps/lineTriangle.ts";

export function twoSegments(a: Segment, b: Segment, steps?: TwoLinesSteps): boolean {
  const lineA = lineBetween(a.start, a.end, steps);
  const lineB = lineBetween(b.start, b.end, steps);
  const [p, q] = closestOfLines(lineA, lineB, steps);

  steps?.compare(p, q);
  return distance(p, q) <= slackFor(a, b);
}

export function segmentRay(segment: Segment, ray: Ray, steps?: TwoLinesSteps): boolean {
  const line = lineBetween(segment.start, segment.end, steps);
  const [p, q] = closestOfLines(line, lineAlong(ray), steps);

  steps?.compare(p, q);
  return distance(p, q) <= slackFor(segment, ray);
}

export function segmentTriangle(segment: Segment, triangle: Triangle, steps?: LineTriangleSteps): boolean {
  const line = lineBetween(segment.start, segment.end, steps);
  const slack = slackFor(segment, triangle);

  const n = unitNormal(triangle, slack);
  steps?.normal(n);

  // Corners in a line leave only the edges.
  if (!n) steps?.collinear();
  if (!n) return grazes(line, triangle, slack);

  const s = dot(n, sub(segment.start, triangle.a));
  const rate = dot(n, line.direction);
  const parallel = Math.abs(rate) <= PARALLEL;
  steps?.approach(n, s, rate);
  if (parallel && Math.abs(s) > slack) return false;

  // In the plane there is no single crossing.
  if (parallel) steps?.edgeOn();
  if (parallel) return grazes(line, triangle, slack);

  const t = -s / rate;
  const margin = slack / Math.abs(rate);
  steps?.solve(n, s, rate, t);
  if (t < -margin) return false;
  if (t > line.length + margin) return false;
  const p = pointAt(line, clamp(t, 0, line.length));

  if (isInside(p, triangle, n, steps)) return true;
  if (isWellOutside(p, triangle, n, margin)) return false;

  // Rounding can push a hit off an edge.
  steps?.closeCall();
  return grazes(line, triangle, slack);
}

export function segmentAABB(segment: Segment, box: AABB, steps?: SlabsSteps): boolean {
  const line = lineBetween(segment.start, segment.end, steps);

  const o = sub(segment.start, box.center);
  const u = line.direction;
  steps?.frame(o, u);

  const slack = slackFor(segment, box);
  return slabs(o, u, line.length, box.halfSize, slack, steps);
}

export function segmentOBB(segment: Segment, box: OBB, steps?: SlabsSteps): boolean {
  const line = lineBetween(segment.start, segment.end, steps);

  // In its own frame the box is an AABB.
  const offset = sub(segment.start, box.center);
  const o = perAxis((i) => dot(offset, box.axes[i]));
  const u = perAxis((i) => dot(line.direction, box.axes[i]));
  steps?.frame(o, u);

  const slack = slackFor(segment, box);
  return slabs(o, u, line.length, box.halfSize, slack, steps);
}
