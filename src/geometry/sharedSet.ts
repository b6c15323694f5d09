import { contact } from "./contact/contact.ts";
import { coreInPair, radiusOf } from "./core/coreOf.ts";
import { tuple } from "./fields.ts";
import { flatHull } from "./flatHull.ts";
import { ALL_KINDS } from "./kinds.ts";
import { TOLERANCE } from "./precision.ts";
import { raycast } from "./raycast/raycast.ts";
import type { Contact } from "./results.ts";
import type { Shape, ConvexShape, Plane, Ray, Sphere } from "./shapes.ts";
import { areParallel, sizeOf, toleranceFor } from "./tolerance.ts";
import { windingNormal, type Edge } from "./triangle.ts";
import { along, commonNormal, distance, dot, midpoint, sub, unit, type Vec3 } from "./vector.ts";

export type SharedSet =
  | { readonly kind: "point"; readonly at: Vec3 }
  | { readonly kind: "segment"; readonly start: Vec3; readonly end: Vec3 }
  | { readonly kind: "ray"; readonly origin: Vec3; readonly direction: Vec3 }
  | { readonly kind: "line"; readonly through: Vec3; readonly direction: Vec3 }
  | { readonly kind: "circle"; readonly center: Vec3; readonly normal: Vec3; readonly radius: number }
  /** Convex, with its corners in order. */
  | { readonly kind: "polygon"; readonly points: readonly Vec3[] };

/** A convex shape holds one unbroken piece of an edge, from the first hit one way to the first hit the other. */
function pieceOf([start, end]: Edge, shape: ConvexShape): Vec3[] {
  const { relation, pointA } = contact({ kind: "segment", start, end }, shape);
  if (relation === "separate") return [];
  function firstHit(origin: Vec3, towards: Vec3): Vec3 {
    const direction = unit(sub(towards, origin));
    const hit = direction && raycast({ kind: "ray", origin, direction: tuple(...direction) }, shape);
    return hit && hit.distance <= distance(start, end) ? hit.point : pointA;
  }
  return [firstHit(start, end), firstHit(end, start)];
}

/** Each edge takes three queries, in every frame of a drag. */
const MOST_EDGES = 256;

/** Every corner of what two flat-sided shapes share lies on an edge of one of them. */
function fromEdges(a: ConvexShape, b: ConvexShape, found: Contact, normal: Vec3): SharedSet | null {
  if (
    !isStraight(a) &&
    [a, b].some((shape) => shape.kind === "hull" && shape.surface.edges.length > MOST_EDGES)
  )
    return null;
  const size = Math.max(sizeOf(a), sizeOf(b));
  const piecesOf = (shape: ConvexShape, other: ConvexShape): Vec3[] =>
    shape.kind === "plane"
      ? []
      : coreInPair(shape, size)
          .edges()
          .flatMap((edge) => pieceOf(edge, other));
  const ends = isStraight(a) ? piecesOf(a, b) : [...piecesOf(a, b), ...piecesOf(b, a)];
  if (ends.length === 0) return { kind: "point", at: found.pointA };

  // A tangent stays within the tolerance of a round surface for about the square root of it.
  const tolerance = 100 * TOLERANCE * size;
  const points = flatHull(ends, normal, Math.max(tolerance, Math.sqrt(tolerance * radiusOf(b))));
  if (points.length > 2) return { kind: "polygon", points };
  const [start, end] = isStraight(a) && points.length === 2 ? ends : points;
  return end ? { kind: "segment", start: start!, end } : { kind: "point", at: start! };
}

const isStraight = ({ kind }: ConvexShape): boolean => kind === "segment" || kind === "ray";

/** A ray and another unbounded shape share one point, unless they are parallel. */
function rayWithUnbounded(ray: Ray, other: Ray | Plane, found: Contact): SharedSet {
  const { origin, direction } = ray;
  if (other.kind === "plane") {
    if (Math.abs(dot(direction, other.normal)) <= TOLERANCE) return { kind: "ray", origin, direction };
    return { kind: "point", at: raycast(ray, other)!.point };
  }
  if (!areParallel(direction, other.direction)) return { kind: "point", at: found.pointA };
  const ahead = dot(sub(other.origin, origin), direction);
  if (dot(direction, other.direction) > 0)
    return { kind: "ray", origin: ahead > 0 ? other.origin : origin, direction };
  return ahead > toleranceFor(ray, other)
    ? { kind: "segment", start: origin, end: other.origin }
    : { kind: "point", at: origin };
}

/** The circle in which a sphere is cut `height` from its centre along `normal`, by Pythagoras. */
function cutOf({ center, radius }: Sphere, normal: Vec3, height: number): SharedSet {
  const cut = Math.sqrt(Math.max(0, (radius - height) * (radius + height)));
  return { kind: "circle", center: along(center, normal, height), normal, radius: cut };
}

/** Where the surfaces of two overlapping spheres meet, if one is not wholly inside the other. */
function sphereWithSphere(a: Sphere, b: Sphere): SharedSet | null {
  const apart = distance(a.center, b.center);
  const tolerance = toleranceFor(a, b);
  const protrusion = apart - Math.abs(a.radius - b.radius);
  if (apart <= tolerance || protrusion < -tolerance) return null;
  const normal = unit(sub(b.center, a.center))!;
  if (protrusion <= tolerance)
    return { kind: "point", at: along(a.center, normal, a.radius > b.radius ? a.radius : -a.radius) };
  return cutOf(a, normal, (apart + ((a.radius - b.radius) * (a.radius + b.radius)) / apart) / 2);
}

/**
 * What two shapes share, where that is a point, a piece of a line, a circle or a polygon; for two spheres,
 * where their surfaces meet. `null` if they are apart, or share a solid, a whole plane or a curved patch;
 * also for a mesh, and for the cut through a hull of very many edges.
 */
export function sharedSet(a: Shape, b: Shape): SharedSet | null {
  if (ALL_KINDS.indexOf(a.kind) > ALL_KINDS.indexOf(b.kind)) return sharedSet(b, a);
  if (a.kind === "triangleMesh" || b.kind === "triangleMesh") return null;
  const found = contact(a, b);
  if (found.relation === "separate") return null;
  const touching = found.relation === "touching";

  if (a.kind === "point") return { kind: "point", at: a.position };
  if (a.kind === "ray" && (b.kind === "ray" || b.kind === "plane")) return rayWithUnbounded(a, b, found);
  if (isStraight(a)) return fromEdges(a, b, found, found.normal);
  if (a.kind === "plane" && b.kind === "plane") {
    return touching
      ? null
      : { kind: "line", through: found.pointA, direction: commonNormal(a.normal, b.normal)! };
  }
  if (a.kind === "sphere" || b.kind === "sphere") {
    if (touching) return { kind: "point", at: midpoint(found.pointA, found.pointB) };
    if (b.kind !== "sphere") return null;
    if (a.kind === "plane") return cutOf(b, a.normal, a.distance - dot(a.normal, b.center));
    return a.kind === "sphere" ? sphereWithSphere(a, b) : null;
  }
  if (a.kind === "capsule" || b.kind === "capsule") return null;
  if (a.kind === "plane") return fromEdges(a, b, found, a.normal);
  if (a.kind === "triangle") return fromEdges(a, b, found, windingNormal(a) ?? found.normal);
  return touching ? fromEdges(a, b, found, found.normal) : null;
}
