import { ALL_KINDS } from "../kinds.ts";
import type { Bounded, ConvexShape, Ray } from "../shapes.ts";
import { along, type Vec3 } from "../vector.ts";
import { BoxCore } from "./BoxCore.ts";
import type { Core } from "./core.ts";
import { HullCore } from "./HullCore.ts";
import { SimplexCore } from "./SimplexCore.ts";

/** The one description of each bounded convex kind. Bounds, intervals and every general query come from it. */
export function coreOf(shape: Bounded): Core {
  switch (shape.kind) {
    case "point":
      return new SimplexCore(0, shape.position);
    case "sphere":
      return new SimplexCore(shape.radius, shape.center);
    case "segment":
      return new SimplexCore(0, shape.start, shape.end);
    case "capsule":
      return new SimplexCore(shape.radius, shape.start, shape.end);
    case "triangle":
      return new SimplexCore(0, shape.a, shape.b, shape.c);
    case "aabb":
    case "obb":
      return new BoxCore(shape);
    case "hull":
      return new HullCore(shape);
  }
}

/**
 * No point of a bounded shape is more than 3√3 sizes from a ray's origin, and no overlap is deeper than
 * √3 sizes, so what a ray does beyond eight sizes changes no answer.
 */
const RAY_REACH = 8;

/** The core of one of a pair of this `size`: a ray becomes a segment that is long enough for it. */
export function coreInPair(shape: Bounded | Ray, size: number): Core {
  if (shape.kind !== "ray") return coreOf(shape);
  return new SimplexCore(0, shape.origin, along(shape.origin, shape.direction, RAY_REACH * size || 1));
}

/** The cores of a pair, and the greater of the shapes' sizes. */
export function coresOf(a: Bounded | Ray, b: Bounded | Ray): { coreA: Core; coreB: Core; size: number } {
  const coreA = a.kind === "ray" ? new SimplexCore(0, a.origin) : coreOf(a);
  const coreB = b.kind === "ray" ? new SimplexCore(0, b.origin) : coreOf(b);
  const size = Math.max(coreA.size, coreB.size);
  return {
    coreA: a.kind === "ray" ? coreInPair(a, size) : coreA,
    coreB: b.kind === "ray" ? coreInPair(b, size) : coreB,
    size,
  };
}

export const BOUNDED_KINDS = /* @__PURE__ */ ALL_KINDS.filter(
  (kind) => kind !== "ray" && kind !== "plane" && kind !== "triangleMesh",
);

export const isBounded = (shape: ConvexShape): shape is Bounded =>
  shape.kind !== "ray" && shape.kind !== "plane";

/** How far a shape reaches beyond its core. */
export const radiusOf = (shape: ConvexShape): number => (isBounded(shape) ? coreOf(shape).radius : 0);

/** The points whose hull, grown by `radiusOf`, is the shape; of an unbounded one, just a ray's origin. */
export function verticesOf(shape: ConvexShape): readonly Vec3[] {
  if (isBounded(shape)) return coreOf(shape).vertices();
  return shape.kind === "ray" ? [shape.origin] : [];
}
