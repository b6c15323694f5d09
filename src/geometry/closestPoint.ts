import { coreOf, isBounded, radiusOf } from "./core/coreOf.ts";
import { checkShape, readVector, tuple } from "./fields.ts";
import { closestOnRay } from "./lines.ts";
import { closestOnMesh } from "./mesh/queries.ts";
import type { Shape, ConvexShape } from "./shapes.ts";
import { along, distance, dot, sub, unit, type Vec3, type Vec3Input } from "./vector.ts";

/** The nearest point of a shape's core: a sphere's centre, a capsule's segment, any other shape itself. */
export function closestOnCore(shape: ConvexShape, p: Vec3): Vec3 {
  if (shape.kind === "ray") return closestOnRay(shape.origin, shape.direction, p);
  if (shape.kind === "plane") return along(p, shape.normal, shape.distance - dot(shape.normal, p));
  return coreOf(shape).closest(p);
}

/** How far `p` is from the shape: zero or less where it is inside. */
export function gapTo(shape: ConvexShape, p: Vec3): number {
  if (!isBounded(shape)) return distance(p, closestOnCore(shape, p));
  const core = coreOf(shape);
  return distance(p, core.closest(p)) - core.radius;
}

/** The shape's point nearest to `p`: `p` itself where it is inside. */
export function closestPoint(shape: Shape, p: Vec3Input): Vec3 {
  checkShape("closestPoint", "shape", shape);
  const target = readVector("closestPoint", "p", p);
  if (shape.kind === "triangleMesh") return tuple(...closestOnMesh(shape, target));
  const onCore = closestOnCore(shape, target);
  const radius = radiusOf(shape);
  const outward = unit(sub(target, onCore));
  return !outward || distance(target, onCore) <= radius ? target : tuple(...along(onCore, outward, radius));
}
