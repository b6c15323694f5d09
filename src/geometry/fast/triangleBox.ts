import type { Box } from "../box.ts";
import { inContact } from "../contact/convex.ts";
import type { Triangle } from "../shapes.ts";
import { MARGIN } from "./margin.ts";

const { abs } = Math;

/** How far three coordinates all lie outside ±half, or 0. With no branch: max(a, b) is (a + b + |a − b|) / 2. */
// prettier-ignore
function gapToSlab(a: number, b: number, c: number, half: number): number {
  const high = (a + b + abs(a - b)) / 2, low = a + b - high;
  const max = (high + c + abs(high - c)) / 2, min = (low + c - abs(low - c)) / 2;
  const gap = (abs(max + min) - (max - min)) / 2 - half;
  return (gap + abs(gap)) / 2;
}

/** The thirteen separating axes in the box's own frame: its faces, the triangle's normal, and nine crossed edges. */
// prettier-ignore
export function triangleBox(triangle: Triangle, box: Box): boolean {
  const o = box.center, hx = box.halfSize[0], hy = box.halfSize[1], hz = box.halfSize[2];
  let ax = triangle.a[0] - o[0], ay = triangle.a[1] - o[1], az = triangle.a[2] - o[2];
  let bx = triangle.b[0] - o[0], by = triangle.b[1] - o[1], bz = triangle.b[2] - o[2];
  let cx = triangle.c[0] - o[0], cy = triangle.c[1] - o[1], cz = triangle.c[2] - o[2];
  let x: number, y: number, z: number;
  if (box.kind === "obb") {
    const u = box.axes[0], v = box.axes[1], w = box.axes[2];
    x = ax; y = ay; z = az;
    ax = x * u[0] + y * u[1] + z * u[2]; ay = x * v[0] + y * v[1] + z * v[2]; az = x * w[0] + y * w[1] + z * w[2];
    x = bx; y = by; z = bz;
    bx = x * u[0] + y * u[1] + z * u[2]; by = x * v[0] + y * v[1] + z * v[2]; bz = x * w[0] + y * w[1] + z * w[2];
    x = cx; y = cy; z = cz;
    cx = x * u[0] + y * u[1] + z * u[2]; cy = x * v[0] + y * v[1] + z * v[2]; cz = x * w[0] + y * w[1] + z * w[2];
  }
  const ex = bx - ax, ey = by - ay, ez = bz - az, fx = cx - ax, fy = cy - ay, fz = cz - az;
  const edges = abs(ex) + abs(ey) + abs(ez) + abs(fx) + abs(fy) + abs(fz);
  const margin = MARGIN * (abs(o[0]) + abs(o[1]) + abs(o[2]) + abs(ax) + abs(ay) + abs(az) + edges + hx + hy + hz);

  let gap = gapToSlab(ax, bx, cx, hx) + gapToSlab(ay, by, cy, hy) + gapToSlab(az, bz, cz, hz);
  if (gap > 0) return gap <= margin && inContact(triangle, box);

  x = ey * fz - ez * fy; y = ez * fx - ex * fz; z = ex * fy - ey * fx;
  gap = abs(x * ax + y * ay + z * az) - (hx * abs(x) + hy * abs(y) + hz * abs(z));
  if (gap >= -margin * edges * edges) return gap <= margin * edges * edges && inContact(triangle, box);

  // The edge ab crossed with each axis. On those, a and b fall together, so the triangle's interval runs
  // from a to c: twice its middle is a + c and twice its radius |a − c|. Then the corners are renamed.
  for (let edge = 0; edge < 3; edge++) {
    x = bx - ax; y = by - ay; z = bz - az;
    const sx = ax + cx, sy = ay + cy, sz = az + cz, dx = ax - cx, dy = ay - cy, dz = az - cz;
    const gapX = abs(y * sz - z * sy) - abs(y * dz - z * dy) - 2 * (hy * abs(z) + hz * abs(y));
    const gapY = abs(z * sx - x * sz) - abs(z * dx - x * dz) - 2 * (hz * abs(x) + hx * abs(z));
    const gapZ = abs(x * sy - y * sx) - abs(x * dy - y * dx) - 2 * (hx * abs(y) + hy * abs(x));
    gap = (gapX + abs(gapX)) + (gapY + abs(gapY)) + (gapZ + abs(gapZ));
    if (gap > 0) return gap <= 4 * margin * edges && inContact(triangle, box);
    x = ax; ax = bx; bx = cx; cx = x;
    y = ay; ay = by; by = cy; cy = y;
    z = az; az = bz; bz = cz; cz = z;
  }
  return true;
}
