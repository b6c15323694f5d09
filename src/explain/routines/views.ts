// The methods see nine kinds of shape as a few: a point is a ball of radius 0, an AABB a box whose
// axes are the world's, and rays, segments and capsules are stretches of a line.
import { WORLD_AXES } from "../../geometry/rotation.ts";
import type { AABB, Capsule, OBB, Point, Ray, Segment, Sphere, Triangle } from "../../geometry/shapes.ts";
import { add, along, distance, dot, scale, sub, unit, type Vec3 } from "../../geometry/vector.ts";

export interface Ball {
  readonly center: Vec3;
  readonly radius: number;
}

/** All within `radius` of origin + t · direction, for t from 0 to `length`. */
export interface Line {
  readonly origin: Vec3;
  /** A unit vector, so t is a distance. */
  readonly direction: Vec3;
  /** Infinite for a ray. */
  readonly length: number;
  readonly radius: number;
}

export type Box = Pick<OBB, "center" | "halfSize" | "axes">;

/** The smallest convex shape around some corners, grown by a radius. */
export interface Hull {
  readonly corners: readonly Vec3[];
  readonly radius: number;
}

export const XYZ = [0, 1, 2] as const;
export type AxisIndex = (typeof XYZ)[number];

export const perAxis = (value: (i: AxisIndex) => number): Vec3 => [value(0), value(1), value(2)];

export const asBall = (shape: Point | Sphere): Ball =>
  shape.kind === "point" ? { center: shape.position, radius: 0 } : shape;

export const asBox = (shape: AABB | OBB): Box =>
  shape.kind === "obb" ? shape : { ...shape, axes: WORLD_AXES };

export function lineBetween(start: Vec3, end: Vec3, radius = 0): Line {
  const direction = unit(sub(end, start)) ?? WORLD_AXES[0];
  return { origin: start, direction, length: distance(start, end), radius };
}

export function asLine(shape: Ray | Segment | Capsule): Line {
  if (shape.kind === "ray") return { ...shape, length: Infinity, radius: 0 };
  return lineBetween(shape.start, shape.end, shape.kind === "capsule" ? shape.radius : 0);
}

export function asHull(shape: Segment | Capsule | Triangle): Hull {
  if (shape.kind === "triangle") return { corners: [shape.a, shape.b, shape.c], radius: 0 };
  return { corners: [shape.start, shape.end], radius: shape.kind === "capsule" ? shape.radius : 0 };
}

export const pointAt = (line: Line, t: number): Vec3 => along(line.origin, line.direction, t);

export const endsOf = (line: Line): Vec3[] =>
  line.length === Infinity ? [line.origin] : [line.origin, pointAt(line, line.length)];

/** A direction or offset, written along the box's own axes. */
export const inFrameOf = (box: Box, v: Vec3): Vec3 => perAxis((i) => dot(v, box.axes[i]));

/** The world point that has these coordinates in the box's own frame. */
export const toWorld = (box: Box, local: Vec3): Vec3 =>
  XYZ.reduce((p, i) => add(p, scale(box.axes[i], local[i])), box.center);
