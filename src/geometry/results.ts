import type { Vec3 } from "./vector.ts";

export interface Contact {
  /** `"touching"` is a distance of 0, within the tolerance. */
  readonly relation: "separate" | "touching" | "overlapping";
  /** The gap, or minus the shortest move that parts the shapes. `-Infinity` for crossing planes. */
  readonly distance: number;
  /** The unit direction in which moving `b` raises the distance fastest. */
  readonly normal: Vec3;
  /** A point of `a`. */
  readonly pointA: Vec3;
  /** A point of `b`: `pointA + distance · normal`. */
  readonly pointB: Vec3;
}

export interface RayHit {
  /** How far along the ray the hit is: 0 from inside. */
  readonly distance: number;
  readonly point: Vec3;
  /** The surface's unit normal, facing the ray; minus the ray's direction where there is no surface. */
  readonly normal: Vec3;
  /** On a triangle, the weights of `a`, `b` and `c` at the hit. */
  readonly barycentric?: Vec3;
  /** On a mesh, the index of the triangle, to whose corners `barycentric` refers. */
  readonly triangle?: number;
}

export interface SweepHit {
  /** The share of the move that is made before the first touch: 0 if the shapes meet at the start. */
  readonly time: number;
  /** A point of `b` where they touch. */
  readonly point: Vec3;
  /** The unit direction from `a` to `b`, as in a contact. */
  readonly normal: Vec3;
  /** On a mesh, the index of the triangle. */
  readonly triangle?: number;
}

export interface ManifoldPoint {
  /** A point of `a`. */
  readonly pointA: Vec3;
  /** A point of `b`: `pointA + distance · normal`. */
  readonly pointB: Vec3;
  /** Minus the depth of the overlap here. */
  readonly distance: number;
}

export interface Manifold {
  /** The contact's normal, from `a` to `b`. */
  readonly normal: Vec3;
  /** One to four: the deepest first, then anticlockwise about the normal. */
  readonly points: readonly ManifoldPoint[];
}

export interface Interval {
  readonly min: number;
  readonly max: number;
}

/** The index of a face normal of one shape, or of an edge of each. */
export interface AxisSource {
  readonly a?: number;
  readonly b?: number;
  /** Marks an axis in the plane of coplanar triangles, at right angles to the edge that is named. */
  readonly inPlane?: true;
}

/** One candidate of the separating axis test. Parallel edges give no axis, and so no numbers. */
export type AxisCandidate =
  | {
      readonly source: AxisSource;
      /** A unit vector. */
      readonly axis: Vec3;
      readonly intervalA: Interval;
      readonly intervalB: Interval;
      /** The space between the intervals: negative where they overlap. */
      readonly gap: number;
    }
  | {
      readonly source: AxisSource;
      readonly axis: null;
      readonly intervalA: null;
      readonly intervalB: null;
      readonly gap: null;
    };
