import { cornersOf } from "../../geometry/box.ts";
import type { Bounded, Hull } from "../../geometry/shapes.ts";
import { along, dot, greatest, negate, sub, type Vec3 } from "../../geometry/vector.ts";

/** A point of A − B, with the two points that it is the difference of. */
export interface Corner {
  readonly at: Vec3;
  readonly onA: Vec3;
  readonly onB: Vec3;
}

/** A shape is the hull of some points, its core, grown by a radius. */
export function coreAndRadius(shape: Bounded): [core: Vec3[], radius: number] {
  switch (shape.kind) {
    case "point":
      return [[shape.position], 0];
    case "sphere":
      return [[shape.center], shape.radius];
    case "segment":
      return [[shape.start, shape.end], 0];
    case "capsule":
      return [[shape.start, shape.end], shape.radius];
    case "triangle":
      return [[shape.a, shape.b, shape.c], 0];
    case "aabb":
    case "obb":
      return [cornersOf(shape), 0];
    case "hull":
      return [worldPoints(shape), 0];
  }
}

export function worldPoints({ points, position, axes }: Hull): Vec3[] {
  const [u, v, w] = axes;
  return points.map(([x, y, z]) => along(along(along(position, u, x), v, y), w, z));
}

/** The support point: the one that is furthest along d. */
export const furthest = (points: readonly Vec3[], d: Vec3): Vec3 => greatest(points, (p) => dot(p, d));

/** The point of A − B that is furthest along d. A − B itself is never built. */
export function support(A: readonly Vec3[], B: readonly Vec3[], d: Vec3): Corner {
  const onA = furthest(A, d);
  const onB = furthest(B, negate(d));
  return { at: sub(onA, onB), onA, onB };
}
