import { inContact } from "../contact/convex.ts";
import type { AABB, OBB, Ray, Sphere } from "../shapes.ts";
import * as shared from "./margin.ts";

const { abs } = Math;
// The engine folds a constant of this file into the code, but reads an imported one on every call.
const { MARGIN } = shared;

/** The centres are no further apart than the two radii together. Comparing squares saves the root. */
// prettier-ignore
export function sphereSphere(a: Sphere, b: Sphere): boolean {
  const p = a.center, q = b.center;
  const x = q[0] - p[0], y = q[1] - p[1], z = q[2] - p[2];
  const squared = x * x + y * y + z * z;
  const radius = a.radius + b.radius;
  if (squared <= radius * radius) return true;
  const clear = radius + MARGIN * (abs(p[0]) + abs(p[1]) + abs(p[2]) + radius);
  return squared <= clear * clear && inContact(a, b);
}

/** How far the centre sticks out of the box on each axis is the way to the nearest point. */
// prettier-ignore
export function sphereAabb(sphere: Sphere, box: AABB): boolean {
  const p = sphere.center, c = box.center, half = box.halfSize, radius = sphere.radius;
  const cx = c[0], cy = c[1], cz = c[2], hx = half[0], hy = half[1], hz = half[2];
  let x = abs(p[0] - cx) - hx, y = abs(p[1] - cy) - hy, z = abs(p[2] - cz) - hz;
  // x + |x| is twice max(x, 0), without a branch to mispredict. So it is held against twice the radius.
  x += abs(x); y += abs(y); z += abs(z);
  const squared = x * x + y * y + z * z, across = radius + radius;
  if (squared <= across * across) return true;
  const clear = across + 2 * MARGIN * (abs(cx) + abs(cy) + abs(cz) + (hx + hy + hz + radius));
  return squared <= clear * clear && inContact(sphere, box);
}

/** The same, in the box's own frame. */
// prettier-ignore
export function sphereObb(sphere: Sphere, box: OBB): boolean {
  const p = sphere.center, c = box.center, half = box.halfSize, radius = sphere.radius;
  const dx = p[0] - c[0], dy = p[1] - c[1], dz = p[2] - c[2];
  const u = box.axes[0], v = box.axes[1], w = box.axes[2];
  let x = abs(dx * u[0] + dy * u[1] + dz * u[2]) - half[0];
  let y = abs(dx * v[0] + dy * v[1] + dz * v[2]) - half[1];
  let z = abs(dx * w[0] + dy * w[1] + dz * w[2]) - half[2];
  x += abs(x); y += abs(y); z += abs(z);
  const squared = (x * x + y * y + z * z) / 4;
  if (squared <= radius * radius) return true;
  const clear = radius + MARGIN * (abs(c[0]) + abs(c[1]) + abs(c[2]) + half[0] + half[1] + half[2] + radius);
  return squared <= clear * clear && inContact(sphere, box);
}

/** The ray's nearest point to the centre is within the radius. */
// prettier-ignore
export function raySphere(ray: Ray, sphere: Sphere): boolean {
  const o = ray.origin, d = ray.direction, c = sphere.center, radius = sphere.radius;
  const cx = c[0] - o[0], cy = c[1] - o[1], cz = c[2] - o[2];
  const ahead = cx * d[0] + cy * d[1] + cz * d[2];
  const t = (ahead + abs(ahead)) / 2;
  const x = cx - t * d[0], y = cy - t * d[1], z = cz - t * d[2];
  const squared = x * x + y * y + z * z;
  if (squared <= radius * radius) return true;
  const clear = radius + MARGIN * (abs(o[0]) + abs(o[1]) + abs(o[2]) + t + radius);
  return squared <= clear * clear && inContact(ray, sphere);
}
