import { clip } from "../clip.ts";
import { contact } from "../contact/contact.ts";
import { patchOf } from "../contact/patch.ts";
import type { Core } from "../core/core.ts";
import { BOUNDED_KINDS, coreOf } from "../core/coreOf.ts";
import { checkShape, tuple } from "../fields.ts";
import type { Contact, Manifold, ManifoldPoint } from "../results.ts";
import type { Bounded, Plane } from "../shapes.ts";
import { toleranceFor } from "../tolerance.ts";
import { along, dot, negate, sub, type Vec3 } from "../vector.ts";
import { piecesOf } from "./pieces.ts";
import { spanning } from "./spanning.ts";

function pair(pointA: Vec3, normal: Vec3, distance: number, tolerance: number): ManifoldPoint {
  return {
    pointA: tuple(...pointA),
    pointB: tuple(...along(pointA, normal, distance)),
    distance: Math.abs(distance) <= tolerance ? 0 : distance,
  };
}

/** Seen along the normal, the corners of where a piece of one core lies over a piece of the other. */
function betweenCores(a: Core, b: Core, { normal, distance }: Contact, tolerance: number): ManifoldPoint[] {
  const radii = a.radius + b.radius;
  const depth = tolerance - distance;
  const piecesB = piecesOf(b, negate(normal), depth);
  const points = patchOf(a, b, normal, tolerance).map((p) =>
    pair(along(p, normal, a.radius), normal, distance, tolerance),
  );
  for (const pieceA of piecesOf(a, normal, depth)) {
    for (const pieceB of piecesB) {
      for (const p of clip(pieceA.corners, [...pieceB.corners].reverse(), normal, tolerance)) {
        const gap = dot(sub(pieceB.corners[0]!, p), pieceB.normal) / dot(normal, pieceB.normal);
        points.push(pair(along(p, normal, a.radius), normal, gap - radii, tolerance));
      }
    }
  }
  return points;
}

/** A plane has no rim to clip against: the patch is the vertices that reach it. */
function onPlane(core: Core, isA: boolean, found: Contact, tolerance: number): ManifoldPoint[] {
  const { normal, distance } = found;
  const towards = isA ? normal : negate(normal);
  const furthest = core.reach(...towards);
  return core.top(towards, tolerance - distance).map((vertex) => {
    const gap = distance + (furthest - dot(vertex, towards));
    const onShape = along(vertex, towards, core.radius);
    return pair(isA ? onShape : along(onShape, towards, gap), normal, gap, tolerance);
  });
}

/** One to four pairs of points that span the patch in which two shapes meet; `null` if they are apart. */
export function manifold(a: Bounded | Plane, b: Bounded | Plane): Manifold | null {
  checkShape("manifold", "a", a, [...BOUNDED_KINDS, "plane"]);
  checkShape("manifold", "b", b, a.kind === "plane" ? BOUNDED_KINDS : [...BOUNDED_KINDS, "plane"]);
  const found = contact(a, b);
  if (found.relation === "separate") return null;

  const tolerance = toleranceFor(a, b);
  const candidates =
    a.kind === "plane"
      ? onPlane(coreOf(b as Bounded), false, found, tolerance)
      : b.kind === "plane"
        ? onPlane(coreOf(a), true, found, tolerance)
        : betweenCores(coreOf(a), coreOf(b), found, tolerance);
  const { normal, pointA, pointB, distance } = found;
  const points = [{ pointA, pointB, distance }, ...candidates.filter((point) => point.distance <= 0)];
  return { normal, points: spanning(points, normal, tolerance) };
}
