import type { Vec3 } from "./vector.ts";

export type Quaternion = readonly [x: number, y: number, z: number, w: number];

export interface Point {
  readonly kind: "point";
  readonly position: Vec3;
}

export interface Segment {
  readonly kind: "segment";
  readonly start: Vec3;
  readonly end: Vec3;
}

export interface Ray {
  readonly kind: "ray";
  readonly origin: Vec3;
  /** A unit vector. */
  readonly direction: Vec3;
}

/** The points p with normal · p = distance. */
export interface Plane {
  readonly kind: "plane";
  /** A unit vector. */
  readonly normal: Vec3;
  readonly distance: number;
}

export interface Triangle {
  readonly kind: "triangle";
  readonly a: Vec3;
  readonly b: Vec3;
  readonly c: Vec3;
}

export interface Sphere {
  readonly kind: "sphere";
  readonly center: Vec3;
  readonly radius: number;
}

export interface Capsule {
  readonly kind: "capsule";
  readonly start: Vec3;
  readonly end: Vec3;
  readonly radius: number;
}

export interface AABB {
  readonly kind: "aabb";
  readonly center: Vec3;
  readonly halfSize: Vec3;
}

export interface OBB {
  readonly kind: "obb";
  readonly center: Vec3;
  readonly halfSize: Vec3;
  readonly quaternion: Quaternion;
  /** The box's own x, y and z as unit vectors, derived from `quaternion`. */
  readonly axes: readonly [Vec3, Vec3, Vec3];
}

export type Shape = Point | Segment | Ray | Plane | Triangle | Sphere | Capsule | AABB | OBB;
export type Kind = Shape["kind"];
export type ShapeOf<K extends Kind> = Extract<Shape, { kind: K }>;

export const KINDS = [
  "point",
  "segment",
  "ray",
  "plane",
  "triangle",
  "sphere",
  "capsule",
  "aabb",
  "obb",
] as const satisfies readonly Kind[];
