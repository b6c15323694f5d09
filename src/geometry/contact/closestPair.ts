import type { Core } from "../core/core.ts";
import { closestOnSegment, nearestApproach } from "../lines.ts";
import { add, along, distance, dot, length, mean, sub, unit, type Vec3 } from "../vector.ts";

export interface PointPair {
  readonly onA: Vec3;
  readonly onB: Vec3;
  /** From `onA` to the moved `onB`. */
  readonly offset: Vec3;
}

/**
 * The closest points of two cores that do not overlap once `b` is moved by `shift`; `onB` is given
 * without that move. One of the two is a vertex, or both are inside an edge, so trying those is enough.
 * `axis` points roughly from `a` to `b` and only saves work.
 */
export function closestPair(a: Core, b: Core, shift: Vec3, axis: Vec3, tolerance: number): PointPair {
  const tried: PointPair[] = [];
  let least = Infinity;
  let shortest = shift;

  function consider(onA: Vec3, onB: Vec3): void {
    const offset = sub(add(onB, shift), onA);
    const size = length(offset);
    if (size <= least + tolerance) tried.push({ onA, onB, offset });
    if (size < least) {
      least = size;
      shortest = offset;
    }
  }

  // What is further from the other core along the axis alone than the best pair so far cannot win.
  const endOfA = a.reach(axis[0], axis[1], axis[2]) - dot(shift, axis);
  const startOfB = -b.reach(-axis[0], -axis[1], -axis[2]) + dot(shift, axis);
  const nearB = (onA: Vec3): boolean => startOfB - dot(onA, axis) <= least + tolerance;
  const nearA = (onB: Vec3): boolean => dot(onB, axis) - endOfA <= least + tolerance;

  for (const vertex of a.vertices()) if (nearB(vertex)) consider(vertex, b.closest(sub(vertex, shift)));
  for (const vertex of b.vertices()) if (nearA(vertex)) consider(a.closest(add(vertex, shift)), vertex);

  const edgesA = a.edges().filter((edge) => edge.some(nearB));
  for (const edgeB of b.edges()) {
    const direction = edgeB.some(nearA) && unit(sub(edgeB[1], edgeB[0]));
    if (!direction) continue;
    for (const edgeA of edgesA) {
      const step = sub(edgeA[1], edgeA[0]);
      const t = nearestApproach(edgeA[0], step, add(edgeB[0], shift), direction);
      if (!(t > 0 && t < 1)) continue;
      const onA = along(edgeA[0], step, t);
      consider(onA, closestOnSegment(edgeB[0], edgeB[1], sub(onA, shift)));
    }
  }

  // Face on face, many pairs tie. By convexity their mean is one too, and it lies amid the contact.
  const ties = tried.filter((pair) => distance(pair.offset, shortest) <= tolerance);
  return {
    onA: mean(ties.map((pair) => pair.onA)),
    onB: mean(ties.map((pair) => pair.onB)),
    offset: shortest,
  };
}
