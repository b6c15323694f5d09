import { contact } from "../contact/contact.ts";
import { BOUNDED_KINDS, coreInPair, coreOf } from "../core/coreOf.ts";
import { checkShape, readPosition, tuple } from "../fields.ts";
import { meshSweep } from "../mesh/queries.ts";
import { TOLERANCE } from "../precision.ts";
import type { SweepHit } from "../results.ts";
import type { Shape, Bounded, ConvexShape, Plane } from "../shapes.ts";
import { sizeOf } from "../tolerance.ts";
import { along, dot, maxAbs, type Vec3, type Vec3Input } from "../vector.ts";
import { advance } from "./advance.ts";

const copy = (v: Vec3): Vec3 => tuple(v[0], v[1], v[2]);

/** The gap to a plane closes at a steady speed, and the same part of `a` leads all the way. */
function sweepToPlane(a: Bounded, plane: Plane, move: Vec3, tolerance: number): SweepHit | "start" | null {
  const { distance, normal, pointA } = contact(a, plane);
  if (distance <= tolerance) return "start";
  const speed = dot(normal, move);
  if (distance - speed > tolerance) return null;
  const time = Math.min(1, distance / speed);
  return { time, normal, point: along(pointA, move, time) };
}

/** `sweep` for arguments that have been checked. */
export function sweepConvex(a: Bounded, b: ConvexShape, move: Vec3): SweepHit | null {
  const size = Math.max(sizeOf(a), sizeOf(b), maxAbs(move));
  const hit =
    b.kind === "plane"
      ? sweepToPlane(a, b, move, TOLERANCE * size)
      : advance(coreOf(a), coreInPair(b, size), move, size);
  if (hit !== "start") return hit && { time: hit.time, point: copy(hit.point), normal: copy(hit.normal) };
  const { pointB, normal } = contact(a, b);
  return { time: 0, point: pointB, normal };
}

/** The first touch as `a` slides by `move` while `b` stays: at time 0 if they meet at the start, `null` if never. */
export function sweep(a: Bounded, b: Shape, move: Vec3Input): SweepHit | null {
  checkShape("sweep", "a", a, BOUNDED_KINDS);
  checkShape("sweep", "b", b);
  const slide = readPosition("sweep", "move", move);
  return b.kind === "triangleMesh" ? meshSweep(a, b, slide, sweepConvex) : sweepConvex(a, b, slide);
}
