import type { Axes } from "../../geometry/rotation.ts";
import { along, dot, type Vec3 } from "../../geometry/vector.ts";
import type { AABB, OBB } from "./shapes.ts";

/** A vector, measured along three axes. */
export function toFrame(axes: Axes, v: Vec3): Vec3 {
  return [dot(v, axes[0]), dot(v, axes[1]), dot(v, axes[2])];
}

/** The point that lies p from an origin, along three axes. */
export function toWorld(origin: Vec3, axes: Axes, p: Vec3): Vec3 {
  let q = origin;
  for (let i = 0; i < 3; i++) q = along(q, axes[i]!, p[i]!);
  return q;
}

/** An AABB is an OBB with the world's axes. */
export function asOBB(box: AABB): OBB {
  const x: Vec3 = [1, 0, 0];
  const y: Vec3 = [0, 1, 0];
  const z: Vec3 = [0, 0, 1];
  return { center: box.center, halfSize: box.halfSize, axes: [x, y, z] };
}
