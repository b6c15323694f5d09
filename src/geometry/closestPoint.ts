import { boxPoint, toBoxFrame, type Box } from "./box.ts";
import { checkShape, readVector, tuple } from "./fields.ts";
import { closestOnRay, closestOnSegment } from "./lines.ts";
import type { Shape } from "./shapes.ts";
import { closestOnTriangle } from "./triangle.ts";
import { along, distance, dot, sub, unit, type Vec3, type Vec3Input } from "./vector.ts";

const clamp = (value: number, limit: number): number => Math.max(-limit, Math.min(limit, value));

/** In the box's own frame, clamp each coordinate to the half size. */
function closestOnBox(box: Box, p: Vec3): Vec3 {
  const local = toBoxFrame(box, sub(p, box.center));
  const x = clamp(local[0], box.halfSize[0]);
  const y = clamp(local[1], box.halfSize[1]);
  const z = clamp(local[2], box.halfSize[2]);
  return x === local[0] && y === local[1] && z === local[2] ? p : boxPoint(box, x, y, z);
}

/** The nearest point of a shape's core: a sphere's centre, a capsule's segment, any other shape itself. */
export function closestOnCore(shape: Shape, p: Vec3): Vec3 {
  switch (shape.kind) {
    case "point":
      return shape.position;
    case "sphere":
      return shape.center;
    case "segment":
    case "capsule":
      return closestOnSegment(shape.start, shape.end, p);
    case "ray":
      return closestOnRay(shape.origin, shape.direction, p);
    case "plane":
      return along(p, shape.normal, shape.distance - dot(shape.normal, p));
    case "triangle":
      return closestOnTriangle(shape, p);
    case "aabb":
    case "obb":
      return closestOnBox(shape, p);
  }
}

/** How far a shape reaches beyond its core. */
export const radiusOf = (shape: Shape): number =>
  shape.kind === "sphere" || shape.kind === "capsule" ? shape.radius : 0;

/** How far `p` is from the shape: zero or less where it is inside. */
export const gapTo = (shape: Shape, p: Vec3): number =>
  distance(p, closestOnCore(shape, p)) - radiusOf(shape);

/** The shape's point nearest to `p`: `p` itself where it is inside. */
export function closestPoint(shape: Shape, p: Vec3Input): Vec3 {
  checkShape("closestPoint", "shape", shape);
  const target = readVector("closestPoint", "p", p);
  const onCore = closestOnCore(shape, target);
  const radius = radiusOf(shape);
  const outward = unit(sub(target, onCore));
  return !outward || distance(target, onCore) <= radius ? target : tuple(...along(onCore, outward, radius));
}
