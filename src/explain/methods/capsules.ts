// A capsule is all that lies within its radius of a segment, its core.
import { distance, negate, sub, type Vec3 } from "../../geometry/vector.ts";
import { clampEach, closestOnTriangle } from "../routines/closest.ts";
import { toFrame } from "../routines/frames.ts";
import {
  closestOfLines,
  closestToEdges,
  lineAlong,
  lineBetween,
  nearer,
  type Line,
  type Pair,
  type TwoLinesSteps,
} from "../routines/lines.ts";
import type { AABB, Capsule, OBB, Ray, Segment, Triangle } from "../routines/shapes.ts";
import { slabs } from "../routines/slabs.ts";
import { edgesOf, pierces } from "../routines/triangle.ts";
import type { CapsuleSolidSteps } from "../steps/capsuleSolid.ts";

/** Leaves out angles under EPSILON. */
export function twoCapsules(a: Capsule, b: Capsule, steps?: TwoLinesSteps): boolean {
  const coreA = lineBetween(a.start, a.end, steps);
  const coreB = lineBetween(b.start, b.end, steps);
  const pair = closestOfLines(coreA, coreB, steps);

  steps?.compare(pair);
  return distance(pair.p, pair.q) <= a.radius + b.radius;
}

/** Leaves out angles under EPSILON. */
export function segmentCapsule(segment: Segment, capsule: Capsule, steps?: TwoLinesSteps): boolean {
  const line = lineBetween(segment.start, segment.end, steps);
  const core = lineBetween(capsule.start, capsule.end, steps);
  const pair = closestOfLines(line, core, steps);

  steps?.compare(pair);
  return distance(pair.p, pair.q) <= capsule.radius;
}

/** Leaves out angles under EPSILON. */
export function rayCapsule(ray: Ray, capsule: Capsule, steps?: TwoLinesSteps): boolean {
  const core = lineBetween(capsule.start, capsule.end, steps);
  const pair = closestOfLines(lineAlong(ray), core, steps);

  steps?.compare(pair);
  return distance(pair.p, pair.q) <= capsule.radius;
}

/** Leaves out angles under EPSILON, and slivers. */
export function capsuleTriangle(capsule: Capsule, triangle: Triangle, steps?: CapsuleSolidSteps): boolean {
  const { start, end, radius } = capsule;
  const core = lineBetween(start, end);
  steps?.core(pierces(core, triangle));
  if (pierces(core, triangle)) return true;

  // Otherwise it comes closest at one of its ends,
  const atStart: Pair = { p: start, q: closestOnTriangle(triangle, start) };
  const atEnd: Pair = { p: end, q: closestOnTriangle(triangle, end) };
  steps?.ends(nearer(atStart, atEnd));

  // or at an edge.
  const atEdge = closestToEdges(core, edgesOf(triangle));
  steps?.edges(atEdge);

  const best = nearer(nearer(atStart, atEnd), atEdge);
  steps?.compare(best);
  return distance(best.p, best.q) <= radius;
}

/** Leaves out angles under EPSILON. */
export function capsuleAABB(capsule: Capsule, box: AABB, steps?: CapsuleSolidSteps): boolean {
  const start = sub(capsule.start, box.center);
  const end = sub(capsule.end, box.center);
  return reachesBox(start, end, capsule.radius, box.halfSize, steps);
}

/** Leaves out angles under EPSILON. */
export function capsuleOBB(capsule: Capsule, box: OBB, steps?: CapsuleSolidSteps): boolean {
  // In its own frame the box is an AABB.
  const start = toFrame(box.axes, sub(capsule.start, box.center));
  const end = toFrame(box.axes, sub(capsule.end, box.center));
  return reachesBox(start, end, capsule.radius, box.halfSize, steps);
}

/** The box is at the origin. */
function reachesBox(start: Vec3, end: Vec3, radius: number, half: Vec3, steps?: CapsuleSolidSteps): boolean {
  const core = lineBetween(start, end);
  steps?.core(slabs(start, core.direction, core.length, half));
  if (slabs(start, core.direction, core.length, half)) return true;

  // Otherwise it comes closest at one of its ends,
  const atStart: Pair = { p: start, q: clampEach(start, negate(half), half) };
  const atEnd: Pair = { p: end, q: clampEach(end, negate(half), half) };
  steps?.ends(nearer(atStart, atEnd));

  // or at an edge.
  const atEdge = closestToEdges(core, boxEdges(half));
  steps?.edges(atEdge);

  const best = nearer(nearer(atStart, atEnd), atEdge);
  steps?.compare(best);
  return distance(best.p, best.q) <= radius;
}

/** Four along each axis. */
function boxEdges(half: Vec3): Line[] {
  const [x, y, z] = half;
  const edges: Line[] = [];
  for (const s of [-1, 1])
    for (const t of [-1, 1]) {
      edges.push(lineBetween([-x, s * y, t * z], [x, s * y, t * z]));
      edges.push(lineBetween([s * x, -y, t * z], [s * x, y, t * z]));
      edges.push(lineBetween([s * x, t * y, -z], [s * x, t * y, z]));
    }
  return edges;
}
