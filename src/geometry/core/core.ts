import type { Edge } from "../triangle.ts";
import { dot, type Vec3 } from "../vector.ts";

/** A unit vector, or `null` for the direction that a collapsed face or edge does not have. */
export type Direction = Vec3 | null;

/** A convex polygon. Its corners run anticlockwise about its unit normal, which points out of the shape. */
export interface Face {
  readonly normal: Vec3;
  readonly corners: readonly Vec3[];
}

/**
 * A bounded convex shape is a core with flat sides, grown all round by a radius: a sphere is a point and a
 * radius, a capsule a segment and a radius. Everything here is in world space, and lists are made on demand.
 */
export interface Core {
  readonly radius: number;
  /** The shape's largest absolute coordinate or length: rounding errors grow in step with it. */
  readonly size: number;
  /** Whether it has so few vertices and edges that a query may try them all. */
  readonly small: boolean;
  vertices(): readonly Vec3[];
  edges(): readonly Edge[];
  /** A flat core has two, back to back. */
  faces(): readonly Face[];
  /** The directions of the edges. Those that are parallel by construction share one. */
  directions(): readonly Direction[];
  /** The normals of the faces, likewise. */
  normals(): readonly Direction[];
  /** A vertex that is furthest along `direction`. */
  support(direction: Vec3): Vec3;
  /** The vertices that come within `depth` of that one, along a unit `direction`. */
  top(direction: Vec3, depth: number): readonly Vec3[];
  /** The support function: the greatest p · (x, y, z) over the core. It makes no vector. */
  reach(x: number, y: number, z: number): number;
  /** The core's point nearest to `p`. */
  closest(p: Vec3): Vec3;
  /** A ball that holds the core, about one of the core's own points. */
  ball(): { readonly center: Vec3; readonly radius: number };
}

/** All that GJK and EPA ask of a core. */
export type Supported = Pick<Core, "support" | "top" | "ball">;

/** The points that come within `depth` of the furthest along a unit `direction`. */
export function topAmong(points: readonly Vec3[], direction: Vec3, depth: number): Vec3[] {
  let best = 0;
  let most = -Infinity;
  let next = -Infinity;
  for (let i = 0; i < points.length; i++) {
    const height = dot(points[i]!, direction);
    if (height <= next) continue;
    next = Math.min(height, most);
    if (height <= most) continue;
    most = height;
    best = i;
  }
  const level = most - depth;
  return next < level ? [points[best]!] : points.filter((p) => dot(p, direction) >= level);
}
