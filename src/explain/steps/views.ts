// The steps draw several kinds of shape alike: a point as a ball of radius 0, and rays, segments and the cores
// of capsules as stretches of a line.
import { axesOf, type Box } from "../../geometry/box.ts";
import type { Capsule, Hull, Point, Ray, Segment, Sphere, Triangle } from "../../geometry/shapes.ts";
import { along, type Vec3 } from "../../geometry/vector.ts";
import type { AxisIndex } from "../xyz.ts";
import { lineAlong, lineBetween, type Line } from "../routines/lines.ts";

/** A shape with flat faces. */
export type Polytope = Triangle | Box | Hull;

export interface Ball {
  readonly center: Vec3;
  readonly radius: number;
}

export const asBall = (shape: Point | Sphere): Ball =>
  shape.kind === "point" ? { center: shape.position, radius: 0 } : shape;

export const asLine = (shape: Ray | Segment | Capsule): Line =>
  shape.kind === "ray" ? lineAlong(shape) : lineBetween(shape.start, shape.end);

export const pointAt = (line: Line, t: number): Vec3 => along(line.origin, line.direction, t);

/** The corners of the box's cross-section at `offset` along its axis i, in order round it. */
export function sectionOf(box: Box, i: AxisIndex, offset: number, grow = 1): Vec3[] {
  const [axes, { center, halfSize }] = [axesOf(box), box];
  const [j, k] = [(i + 1) % 3, (i + 2) % 3] as [AxisIndex, AxisIndex];
  const middle = along(center, axes[i], offset);
  const corner = (u: number, v: number): Vec3 =>
    along(along(middle, axes[j], u * grow * halfSize[j]), axes[k], v * grow * halfSize[k]);
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

export const AXIS_NAMES = ["x", "y", "z"] as const;
