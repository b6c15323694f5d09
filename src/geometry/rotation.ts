import { tuple } from "./fields.ts";
import type { Quaternion } from "./shapes.ts";
import type { Vec3 } from "./vector.ts";

export type Axes = readonly [Vec3, Vec3, Vec3];

/** The turn of Euler angles in XYZ order, as three.js reads them. */
export function quaternionFromEuler([x, y, z]: Vec3): Quaternion {
  const [sx, sy, sz] = [Math.sin(x / 2), Math.sin(y / 2), Math.sin(z / 2)];
  const [cx, cy, cz] = [Math.cos(x / 2), Math.cos(y / 2), Math.cos(z / 2)];
  return [
    sx * cy * cz + cx * sy * sz,
    cx * sy * cz - sx * cy * sz,
    cx * cy * sz + sx * sy * cz,
    cx * cy * cz - sx * sy * sz,
  ];
}

/** Where a quaternion takes the x, y and z axes: the columns of its rotation matrix. */
export function axesFromQuaternion([x, y, z, w]: Quaternion): Axes {
  // Dividing by the squared length cancels the rounding in it, so quarter turns come out exact.
  const [xx, yy, zz, ww] = [x * x, y * y, z * z, w * w];
  const n = xx + yy + zz + ww;
  return [
    tuple((ww + xx - (yy + zz)) / n, (2 * (x * y + z * w)) / n, (2 * (x * z - y * w)) / n),
    tuple((2 * (x * y - z * w)) / n, (ww + yy - (xx + zz)) / n, (2 * (y * z + x * w)) / n),
    tuple((2 * (x * z + y * w)) / n, (2 * (y * z - x * w)) / n, (ww + zz - (xx + yy)) / n),
  ];
}

export const WORLD_AXES: Axes = [tuple(1, 0, 0), tuple(0, 1, 0), tuple(0, 0, 1)];
