import { convexContact } from "../contact/convex.ts";
import { coreOf } from "../core/coreOf.ts";
import { TOLERANCE } from "../precision.ts";
import type { Contact, SweepHit } from "../results.ts";
import type { Shape, Bounded, ConvexShape, TriangleMesh } from "../shapes.ts";
import { sizeOf } from "../tolerance.ts";
import { NO_LIMIT } from "../tree/search.ts";
import { closestOnTriangle } from "../triangle.ts";
import { distance, dot, length, maxAbs, type Vec3 } from "../vector.ts";
import { Best, leanOf } from "./Best.ts";
import { A_CONTACT, FREELY } from "./budget.ts";
import { hasManifolds, meshOverlap } from "./manifolds.ts";
import { partsNear, type Visit } from "./parts.ts";
import { PlacedMesh } from "./PlacedMesh.ts";
import { ballProbe, rayProbe, sweepProbe } from "./probes.ts";

// Each query on a mesh puts the same query on convex shapes to the triangles that may matter.

export function meshIntersects(
  mesh: TriangleMesh,
  shape: Shape,
  intersects: (a: ConvexShape, b: ConvexShape) => boolean,
): boolean {
  let found = false;
  const ask = (a: ConvexShape, b: ConvexShape, limit: number): number => {
    found = intersects(a, b);
    return found ? -Infinity : limit;
  };
  if (shape.kind === "ray") {
    const placed = new PlacedMesh(mesh);
    placed.search(rayProbe(placed, shape), NO_LIMIT, (index) => ask(shape, placed.triangle(index), NO_LIMIT));
  } else partsNear(shape, mesh, 0, (a, b) => ask(a, b, 0));
  return found;
}

/**
 * The contact, with its triangle: `b`'s, if both are meshes. It is that of the least signed distance, unless a bounded
 * convex shape overlaps the mesh.
 */
export function meshContact(a: Shape, b: Shape, spend = FREELY): { result: Contact; index: number } {
  const best = new Best<Contact>(NO_LIMIT, Math.min(...[a, b].map(sizeOf)), TOLERANCE);
  const noise = 16 * TOLERANCE * Math.max(sizeOf(a), sizeOf(b));
  const hasWayOut = hasManifolds(a, b);
  const visit: Visit = (partA, partB, triangle, index) => {
    spend(A_CONTACT);
    const result = convexContact(partA, partB);
    best.offer({ value: result.distance, result, triangle, index });
    const { value } = best.answer!;
    if (hasWayOut && value < 0) return -Infinity;
    // No tie beats a square face. Looking for one would read every triangle under a box that rests on a floor.
    return (value <= 0 || value > 2 * noise) && leanOf(best.answer!) <= TOLERANCE
      ? value - noise
      : best.limit;
  };
  partsNear(a, b, NO_LIMIT, visit, spend);
  return hasWayOut && best.answer!.value < 0 ? meshOverlap(a, b, spend) : best.answer!;
}

export function closestOnMesh(mesh: TriangleMesh, p: Vec3): Vec3 {
  const placed = new PlacedMesh(mesh);
  let [closest, least] = [p, NO_LIMIT];
  placed.search(ballProbe(placed, p, 0), least, (index) => {
    const q = closestOnTriangle(placed.triangle(index), p);
    if (distance(p, q) < least) [closest, least] = [q, distance(p, q)];
    return least;
  });
  return closest;
}

/** A slanted move turns the tolerance into a longer way along it, so the times of a sweep tie more widely. */
const SWEEP_TIE = 100 * TOLERANCE;
const SHALLOW = 0.05;

export function meshSweep(
  shape: Bounded,
  mesh: TriangleMesh,
  move: Vec3,
  sweep: (a: Bounded, b: ConvexShape, move: Vec3) => SweepHit | null,
): SweepHit | null {
  const placed = new PlacedMesh(mesh);
  const core = coreOf(shape);
  const best = new Best<SweepHit>(1, Math.max(core.size, maxAbs(move)), SWEEP_TIE / (length(move) || 1));
  const noise = 2 * placed.slackWith(Math.max(core.size, maxAbs(move)));
  placed.search(sweepProbe(placed, core, move), 1, (index) => {
    const triangle = placed.triangle(index);
    const result = sweep(shape, triangle, move);
    if (result) best.offer({ value: result.time, result, triangle, index });
    if (result?.time === 0) return -Infinity;
    // As in a contact, no tie beats a square face. At a shallow landing, though, the noise is a long way.
    const speed = best.answer && leanOf(best.answer) <= TOLERANCE ? dot(best.answer.result.normal, move) : 0;
    return speed > SHALLOW * length(move) ? Math.max(0, best.answer!.value - noise / speed) : best.limit;
  });
  if (!best.answer) return null;
  if (best.answer.value > 0) return { ...best.answer.result, triangle: best.answer.index };
  // Every triangle that it starts in has time 0, and the contact tells the way out.
  const { result, index } = meshContact(shape, mesh);
  return { time: 0, point: result.pointB, normal: result.normal, triangle: index };
}
