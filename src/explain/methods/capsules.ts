// A capsule is all that lies within its radius of a segment, its core.
import type { AABB, Capsule, OBB, Ray, Segment, Triangle } from "../../geometry/shapes.ts";
import { distance, type Vec3 } from "../../geometry/vector.ts";
import { closestOnAABB, closestOnOBB, closestOnTriangle } from "../routines/closest.ts";
import { closestFeatures } from "../routines/endsAndEdges.ts";
import { closestOfLines, lineAlong, lineBetween, type TwoLinesSteps } from "../routines/lines.ts";
import { boxEdges, triangleEdges } from "../routines/outline.ts";
import { slackFor } from "../routines/slack.ts";
import type { CapsuleSolidSteps } from "../steps/capsuleSolid.ts";
import { segmentAABB, segmentOBB, segmentTriangle } from "./segments.ts";

export function twoCapsules(a: Capsule, b: Capsule, steps?: TwoLinesSteps): boolean {
  const coreA = lineBetween(a.start, a.end, steps);
  const coreB = lineBetween(b.start, b.end, steps);
  const [p, q] = closestOfLines(coreA, coreB, steps);

  const radii = a.radius + b.radius;
  steps?.compare(p, q);
  return distance(p, q) <= radii + slackFor(a, b);
}

export function segmentCapsule(segment: Segment, capsule: Capsule, steps?: TwoLinesSteps): boolean {
  const line = lineBetween(segment.start, segment.end, steps);
  const core = lineBetween(capsule.start, capsule.end, steps);
  const [p, q] = closestOfLines(line, core, steps);

  const slack = slackFor(segment, capsule);
  steps?.compare(p, q);
  return distance(p, q) <= capsule.radius + slack;
}

export function rayCapsule(ray: Ray, capsule: Capsule, steps?: TwoLinesSteps): boolean {
  const core = lineBetween(capsule.start, capsule.end, steps);
  const [p, q] = closestOfLines(lineAlong(ray), core, steps);

  const slack = slackFor(ray, capsule);
  steps?.compare(p, q);
  return distance(p, q) <= capsule.radius + slack;
}

export function capsuleTriangle(capsule: Capsule, triangle: Triangle, steps?: CapsuleSolidSteps): boolean {
  const { start, end, radius } = capsule;
  const core: Segment = { kind: "segment", start, end };
  const hits = segmentTriangle(core, triangle);
  steps?.core(hits);
  if (hits) return true;

  const slack = slackFor(capsule, triangle);
  const closestTo = (p: Vec3): Vec3 => closestOnTriangle(triangle, p, slack);
  const [p, q] = closestFeatures(lineBetween(start, end), triangleEdges(triangle), closestTo, steps);

  steps?.compare([p, q]);
  return distance(p, q) <= radius + slack;
}

export function capsuleAABB(capsule: Capsule, box: AABB, steps?: CapsuleSolidSteps): boolean {
  const { start, end, radius } = capsule;
  const core: Segment = { kind: "segment", start, end };
  const hits = segmentAABB(core, box);
  steps?.core(hits);
  if (hits) return true;

  const slack = slackFor(capsule, box);
  const closestTo = (p: Vec3): Vec3 => closestOnAABB(box, p);
  const [p, q] = closestFeatures(lineBetween(start, end), boxEdges(box), closestTo, steps);

  steps?.compare([p, q]);
  return distance(p, q) <= radius + slack;
}

export function capsuleOBB(capsule: Capsule, box: OBB, steps?: CapsuleSolidSteps): boolean {
  const { start, end, radius } = capsule;
  const core: Segment = { kind: "segment", start, end };
  const hits = segmentOBB(core, box);
  steps?.core(hits);
  if (hits) return true;

  const slack = slackFor(capsule, box);
  const closestTo = (p: Vec3): Vec3 => closestOnOBB(box, p);
  const [p, q] = closestFeatures(lineBetween(start, end), boxEdges(box), closestTo, steps);

  steps?.compare([p, q]);
  return distance(p, q) <= radius + slack;
}
