import { Matrix4 } from "three";
import { cross, perpendicular, scale, sub, unit, type Vec3 } from "../geometry/vector.ts";

/** The matrix that takes the unit axes to `x`, `y` and `z`, and the origin to `at`. */
export function spanning(at: Vec3, x: Vec3, y: Vec3, z: Vec3): Matrix4 {
  return new Matrix4().fromArray([...x, 0, ...y, 0, ...z, 0, ...at, 1]);
}

/** Turns a form's z to `direction`, with `radius` across it and `depth` along it. */
export function facing(at: Vec3, direction: Vec3, radius: number, depth = radius): Matrix4 {
  const z = unit(direction) ?? [0, 1, 0];
  const x = perpendicular(z);
  return spanning(at, scale(x, radius), scale(cross(z, x), radius), scale(z, depth));
}

const NONE: Vec3 = [0, 0, 0];

export const between = (start: Vec3, end: Vec3): Matrix4 => spanning(start, sub(end, start), NONE, NONE);

export const onCorners = (a: Vec3, b: Vec3, c: Vec3): Matrix4 => spanning(a, sub(b, a), sub(c, a), NONE);
