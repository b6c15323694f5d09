import type { HullSurface, Quaternion } from "./shapes.ts";
import type { Vec3, Vec3Input } from "./vector.ts";

// Each input has an optional `kind`, so that a shape can be spread into its own constructor.

export interface PointInput {
  readonly kind?: "point";
  readonly position: Vec3Input;
}

export interface SegmentInput {
  readonly kind?: "segment";
  readonly start: Vec3Input;
  readonly end: Vec3Input;
}

export interface RayInput {
  readonly kind?: "ray";
  readonly origin: Vec3Input;
  /** Any length but zero. */
  readonly direction: Vec3Input;
}

export interface PlaneInput {
  readonly kind?: "plane";
  /** Any length but zero. */
  readonly normal: Vec3Input;
  /** From the origin to the plane, along the unit normal. */
  readonly distance: number;
}

/** A three.js `Plane`, whose `constant` is minus the distance. */
export interface ThreePlane {
  readonly isPlane: true;
  readonly normal: Vec3Input;
  readonly constant: number;
}

export interface TriangleInput {
  readonly kind?: "triangle";
  readonly a: Vec3Input;
  readonly b: Vec3Input;
  readonly c: Vec3Input;
}

export interface SphereInput {
  readonly kind?: "sphere";
  readonly center?: Vec3Input;
  readonly radius: number;
}

export interface CapsuleInput {
  readonly kind?: "capsule" | "segment";
  readonly start: Vec3Input;
  readonly end: Vec3Input;
  readonly radius: number;
}

/** Either `halfSize` with an optional `center`, or `min` and `max`, which win where both are given. */
export interface AABBInput {
  readonly kind?: "aabb";
  readonly center?: Vec3Input;
  readonly halfSize?: Vec3Input;
  readonly min?: Vec3Input;
  readonly max?: Vec3Input;
}

/** Euler angles in XYZ order, in radians: a vector, a three.js `Euler`, or its `toArray()`. */
export type EulerInput = Vec3Input | readonly [x: number, y: number, z: number, order?: string];

export interface OBBInput {
  readonly kind?: "obb" | "aabb";
  readonly center?: Vec3Input;
  readonly halfSize: Vec3Input;
  readonly quaternion?:
    Quaternion | { readonly x: number; readonly y: number; readonly z: number; readonly w: number };
  /** Euler angles in XYZ order, in radians. Wins over `quaternion`. */
  readonly rotation?: EulerInput;
  /** Always recomputed from the turn. */
  readonly axes?: readonly [Vec3, Vec3, Vec3];
}

/** Where a shape's own frame lies. By default it is the world's. */
export interface PoseInput extends Pick<OBBInput, "quaternion" | "rotation" | "axes"> {
  readonly position?: Vec3Input;
}

export interface HullInput extends PoseInput {
  readonly kind?: "hull";
  /** One or more vectors, or their numbers in turn. Repeated, inner, coplanar and collinear points are valid. */
  readonly points: readonly Vec3Input[] | ArrayLike<number>;
  /** Always that of `points`, whatever is given. */
  readonly surface?: HullSurface;
}

export interface TriangleMeshInput extends PoseInput {
  readonly kind?: "triangleMesh";
  /** Vectors, or their numbers in turn, in an array or a typed array. */
  readonly vertices: readonly Vec3Input[] | ArrayLike<number>;
  /** The three vertices of each triangle. By default, each three in turn. */
  readonly indices?: ArrayLike<number>;
}
