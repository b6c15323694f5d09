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

/** What is built once for a hull's points, in the hull's own frame. */
export interface HullSurface {
  /** The points that are corners, in the order given: none that is repeated, inside, or within a face or an edge. */
  readonly corners: readonly Vec3[];
  /** Pairs of indices into `corners`. */
  readonly edges: readonly (readonly [number, number])[];
  /** Each has an outward unit normal, and indices into `corners` that run anticlockwise about it. */
  readonly faces: readonly { readonly normal: Vec3; readonly loop: readonly number[] }[];
  /** The mean of the corners. */
  readonly center: Vec3;
  /** How far the furthest corner is from `center`. */
  readonly radius: number;
  /** The largest absolute coordinate of the points. */
  readonly size: number;
}

/** The solid convex hull of some points. */
export interface Hull {
  readonly kind: "hull";
  /** In the hull's own frame, which `position` and `quaternion` place. */
  readonly points: readonly Vec3[];
  /** Derived from `points`. */
  readonly surface: HullSurface;
  readonly position: Vec3;
  readonly quaternion: Quaternion;
  /** Its own x, y and z as unit vectors, derived from `quaternion`. */
  readonly axes: readonly [Vec3, Vec3, Vec3];
}

/** A surface of triangles. It has no inside, even when it is closed. */
export interface TriangleMesh {
  readonly kind: "triangleMesh";
  /** x, y and z of each vertex in turn, in the mesh's own frame, which `position` and `quaternion` place. */
  readonly vertices: readonly number[];
  /** The three vertices of each triangle in turn. */
  readonly indices: readonly number[];
  readonly position: Vec3;
  readonly quaternion: Quaternion;
  /** Its own x, y and z as unit vectors, derived from `quaternion`. */
  readonly axes: readonly [Vec3, Vec3, Vec3];
}

/** The shapes that are a core and a radius. */
export type Bounded = Point | Segment | Triangle | Sphere | Capsule | AABB | OBB | Hull;
export type ConvexShape = Bounded | Ray | Plane;
export type Shape = ConvexShape | TriangleMesh;

export type Kind = Shape["kind"];
export type ConvexKind = ConvexShape["kind"];
export type ShapeOf<K extends Kind> = Extract<Shape, { kind: K }>;
