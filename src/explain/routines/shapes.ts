// The shapes as a listing declares them: only the fields that it reads, in the order of `tangency check`.
import type { Axes } from "../../geometry/rotation.ts";
import type { Vec3 } from "../../geometry/vector.ts";

export interface Point {
  readonly position: Vec3;
}

export interface Segment {
  readonly start: Vec3;
  readonly end: Vec3;
}

export interface Ray {
  readonly origin: Vec3;
  /** Of length 1. */
  readonly direction: Vec3;
}

/** The points p with dot(normal, p) = distance. */
export interface Plane {
  /** Of length 1. */
  readonly normal: Vec3;
  readonly distance: number;
}

export interface Triangle {
  readonly a: Vec3;
  readonly b: Vec3;
  readonly c: Vec3;
}

export interface Sphere {
  readonly center: Vec3;
  readonly radius: number;
}

/** Its start and end are the centres of its caps. */
export interface Capsule {
  readonly start: Vec3;
  readonly end: Vec3;
  readonly radius: number;
}

export interface AABB {
  readonly center: Vec3;
  readonly halfSize: Vec3;
}

export interface OBB {
  readonly center: Vec3;
  readonly halfSize: Vec3;
  /** Its own x, y and z, each of length 1. */
  readonly axes: Axes;
}

export interface Hull {
  /** Along its axes, from its position. */
  readonly points: readonly Vec3[];
  readonly position: Vec3;
  readonly axes: Axes;
}
