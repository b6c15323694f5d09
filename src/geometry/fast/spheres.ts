import type { Box } from "../box.ts";
import { inContact } from "../contact/contact.ts";
import type { Ray, Sphere } from "../shapes.ts";
import { MARGIN } from "./margin.ts";

const { abs } = Math;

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

/** In the box's own frame, how far the centre sticks out on each axis is the way to the nearest point. */
// prettier-ignore
export function sphereBox(sphere: Sphere, box: Box): boolean {
  const p = sphere.center, c = box.center, half = box.halfSize, radius = sphere.radius;
  let x = p[0] - c[0], y = p[1] - c[1], z = p[2] - c[2];
  if (box.kind === "obb") {
    const u = box.axes[0], v = box.axes[1], w = box.axes[2], dx = x, dy = y, dz = z;
    x = dx * u[0] + dy * u[1] + dz * u[2];
    y = dx * v[0] + dy * v[1] + dz * v[2];
    z = dx * w[0] + dy * w[1] + dz * w[2];
  }
  x = abs(x) - half[0]; y = abs(y) - half[1]; z = abs(z) - half[2];
  // x + |x| is twice max(x, 0), without a branch to mispredict.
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
