import type { Box } from "../box.ts";
import { inContact } from "../contact/convex.ts";
import type { Ray, Triangle } from "../shapes.ts";
import { MARGIN } from "./margin.ts";

const { abs } = Math;

/**
 * Six separating axes in the box's own frame: the ray crossed with each edge, and each face that the
 * ray starts beyond and does not approach. Unlike slabs, this divides by nothing.
 */
// prettier-ignore
export function rayBox(ray: Ray, box: Box): boolean {
  const o = ray.origin, d = ray.direction, c = box.center;
  const hx = box.halfSize[0], hy = box.halfSize[1], hz = box.halfSize[2];
  let x = o[0] - c[0], y = o[1] - c[1], z = o[2] - c[2];
  let dx = d[0], dy = d[1], dz = d[2];
  if (box.kind === "obb") {
    const u = box.axes[0], v = box.axes[1], w = box.axes[2], ox = x, oy = y, oz = z;
    x = ox * u[0] + oy * u[1] + oz * u[2]; dx = d[0] * u[0] + d[1] * u[1] + d[2] * u[2];
    y = ox * v[0] + oy * v[1] + oz * v[2]; dy = d[0] * v[0] + d[1] * v[1] + d[2] * v[2];
    z = ox * w[0] + oy * w[1] + oz * w[2]; dz = d[0] * w[0] + d[1] * w[1] + d[2] * w[2];
  }
  const gapX = abs(y * dz - z * dy) - (hy * abs(dz) + hz * abs(dy));
  const gapY = abs(z * dx - x * dz) - (hz * abs(dx) + hx * abs(dz));
  const gapZ = abs(x * dy - y * dx) - (hx * abs(dy) + hy * abs(dx));
  // Twice the sum of the positive gaps, without a branch to mispredict.
  let gaps = (gapX + abs(gapX)) + (gapY + abs(gapY)) + (gapZ + abs(gapZ));
  if (gaps === 0) {
    if (x * dx >= 0 && abs(x) > hx) gaps = abs(x) - hx;
    else if (y * dy >= 0 && abs(y) > hy) gaps = abs(y) - hy;
    else if (z * dz >= 0 && abs(z) > hz) gaps = abs(z) - hz;
    else return true;
  }
  return gaps <= 2 * MARGIN * (abs(c[0]) + abs(c[1]) + abs(c[2]) + abs(x) + abs(y) + abs(z) + hx + hy + hz) && inContact(ray, box);
}

/**
 * Möller and Trumbore's test without its division. Where the ray's line meets the plane, u, v and w are the
 * barycentric weights times `whole`: each must lie between 0 and `whole`, and the place must be ahead.
 */
// prettier-ignore
export function rayTriangle(ray: Ray, triangle: Triangle): boolean {
  const o = ray.origin, d = ray.direction, a = triangle.a, b = triangle.b, c = triangle.c;
  const ex = b[0] - a[0], ey = b[1] - a[1], ez = b[2] - a[2];
  const fx = c[0] - a[0], fy = c[1] - a[1], fz = c[2] - a[2];
  const sx = o[0] - a[0], sy = o[1] - a[1], sz = o[2] - a[2];
  const edges = abs(ex) + abs(ey) + abs(ez) + abs(fx) + abs(fy) + abs(fz);
  const margin = MARGIN * edges * (abs(a[0]) + abs(a[1]) + abs(a[2]) + abs(sx) + abs(sy) + abs(sz) + edges);

  const px = d[1] * fz - d[2] * fy, py = d[2] * fx - d[0] * fz, pz = d[0] * fy - d[1] * fx;
  const whole = ex * px + ey * py + ez * pz, half = whole / 2;
  const u = sx * px + sy * py + sz * pz;
  const gapU = abs(u - half) - abs(half);
  if (gapU > margin) return false;

  const qx = sy * ez - sz * ey, qy = sz * ex - sx * ez, qz = sx * ey - sy * ex;
  const v = d[0] * qx + d[1] * qy + d[2] * qz, w = whole - u - v;
  const gapV = abs(v - half) - abs(half), gapW = abs(w - half) - abs(half);
  if (gapV > margin || gapW > margin) return false;

  const ahead = fx * qx + fy * qy + fz * qz;
  const clear = gapU < -margin && gapV < -margin && gapW < -margin && abs(ahead) > margin * edges;
  return clear ? ahead * whole > 0 : inContact(ray, triangle);
}
