import type { Box } from "../box.ts";
import { inContact } from "../contact/convex.ts";
import { quaternionTuple } from "../fields.ts";
import { TOLERANCE } from "../precision.ts";
import type { AABB, OBB } from "../shapes.ts";
import * as shared from "./margin.ts";

const { abs, sqrt } = Math;
// The engine folds a constant of this file into the code, but reads an imported one on every call.
const { MARGIN } = shared;

/** On each axis, the centres are no further apart than the two half sizes together. */
// prettier-ignore
export function aabbAabb(a: AABB, b: AABB): boolean {
  const p = a.center, q = b.center, g = a.halfSize, h = b.halfSize;
  const sx = g[0] + h[0], sy = g[1] + h[1], sz = g[2] + h[2];
  const x = p[0], y = p[1], z = p[2];
  let gap: number;
  if ((gap = abs(q[0] - x) - sx) <= 0 && (gap = abs(q[1] - y) - sy) <= 0 && (gap = abs(q[2] - z) - sz) <= 0) return true;
  return gap <= MARGIN * ((abs(x) + sx) + (abs(y) + sy) + (abs(z) + sz)) && inContact(a, b);
}

/** Edges this near to parallel add nothing to the face axes: skipping them errs by far less than the tolerance. */
const PARALLEL = TOLERANCE / 100;

const NO_TURN = quaternionTuple(0, 0, 0, 1);

/**
 * The fifteen separating axes, in the frame of `a`. There t is the centre of `b`, and xu is the cosine
 * between the x axis of `a` and the u axis of `b`. Crossed edges are never normalised, so a zero one is harmless.
 */
// prettier-ignore
export function boxBox(a: Box, b: OBB): boolean {
  const o = a.center, dx = b.center[0] - o[0], dy = b.center[1] - o[1], dz = b.center[2] - o[2];
  let hx = a.halfSize[0], hy = a.halfSize[1], hz = a.halfSize[2];
  const hu = b.halfSize[0], hv = b.halfSize[1], hw = b.halfSize[2];
  const margin = MARGIN * (abs(o[0]) + abs(o[1]) + abs(o[2]) + abs(dx) + abs(dy) + abs(dz) + hx + hy + hz + hu + hv + hw);

  // Undo the turn p of a, first on the offset. Two quaternions are less to read than six axes.
  const p = a.kind === "obb" ? a.quaternion : NO_TURN, px = p[0], py = p[1], pz = p[2], pw = p[3];
  const cx = dy * pz - dz * py + dx * pw, cy = dz * px - dx * pz + dy * pw, cz = dx * py - dy * px + dz * pw;
  let tx = dx + 2 * (cy * pz - cz * py), ty = dy + 2 * (cz * px - cx * pz), tz = dz + 2 * (cx * py - cy * px);

  // n leads from the nearest point of a to the centre of b. If b cannot reach that far, no axis is needed.
  const nx = tx - (abs(tx + hx) - abs(tx - hx)) / 2, ny = ty - (abs(ty + hy) - abs(ty - hy)) / 2, nz = tz - (abs(tz + hz) - abs(tz - hz)) / 2;
  const radius = sqrt(hu * hu + hv * hv + hw * hw) + margin;
  if (nx * nx + ny * ny + nz * nz > radius * radius) return false;

  const q = b.quaternion, qx = q[0], qy = q[1], qz = q[2], qw = q[3];
  const x = pw * qx - px * qw - py * qz + pz * qy, y = pw * qy - py * qw - pz * qx + px * qz;
  const z = pw * qz - pz * qw - px * qy + py * qx, w = pw * qw + px * qx + py * qy + pz * qz;
  let xu = 1 - 2 * (y * y + z * z), xv = 2 * (x * y - z * w), xw = 2 * (x * z + y * w);
  let yu = 2 * (x * y + z * w), yv = 1 - 2 * (x * x + z * z), yw = 2 * (y * z - x * w);
  let zu = 2 * (x * z - y * w), zv = 2 * (y * z + x * w), zw = 1 - 2 * (x * x + y * y);

  // Nor is one needed if that nearest point is inside b. (x + |x| is twice max(x, 0), with no branch.)
  const outU = abs(nx * xu + ny * yu + nz * zu) - hu, outV = abs(nx * xv + ny * yv + nz * zv) - hv, outW = abs(nx * xw + ny * yw + nz * zw) - hw;
  if ((outU + abs(outU)) + (outV + abs(outV)) + (outW + abs(outW)) === 0) return true;

  // The faces of a, then those of b.
  const gapX = abs(tx) - hx - (hu * abs(xu) + hv * abs(xv) + hw * abs(xw));
  const gapY = abs(ty) - hy - (hu * abs(yu) + hv * abs(yv) + hw * abs(yw));
  const gapZ = abs(tz) - hz - (hu * abs(zu) + hv * abs(zv) + hw * abs(zw));
  const gapU = abs(tx * xu + ty * yu + tz * zu) - hu - (hx * abs(xu) + hy * abs(yu) + hz * abs(zu));
  const gapV = abs(tx * xv + ty * yv + tz * zv) - hv - (hx * abs(xv) + hy * abs(yv) + hz * abs(zv));
  const gapW = abs(tx * xw + ty * yw + tz * zw) - hw - (hx * abs(xw) + hy * abs(yw) + hz * abs(zw));
  let gap = (gapX + abs(gapX)) + (gapY + abs(gapY)) + (gapZ + abs(gapZ)) + (gapU + abs(gapU)) + (gapV + abs(gapV)) + (gapW + abs(gapW));
  if (gap > 0) return gap <= 4 * margin && inContact(a, b);

  // The x edge of a crossed with each edge of b. Then y is renamed x, z is renamed y, and x is renamed z.
  for (let edge = 0; edge < 3; edge++) {
    if ((gap = abs(tz * yu - ty * zu) - (hy * abs(zu) + hz * abs(yu)) - (hv * abs(xw) + hw * abs(xv))) > -margin && abs(yu) + abs(zu) > PARALLEL) return gap <= margin && inContact(a, b);
    if ((gap = abs(tz * yv - ty * zv) - (hy * abs(zv) + hz * abs(yv)) - (hw * abs(xu) + hu * abs(xw))) > -margin && abs(yv) + abs(zv) > PARALLEL) return gap <= margin && inContact(a, b);
    if ((gap = abs(tz * yw - ty * zw) - (hy * abs(zw) + hz * abs(yw)) - (hu * abs(xv) + hv * abs(xu))) > -margin && abs(yw) + abs(zw) > PARALLEL) return gap <= margin && inContact(a, b);
    let held = tx; tx = ty; ty = tz; tz = held;
    held = hx; hx = hy; hy = hz; hz = held;
    held = xu; xu = yu; yu = zu; zu = held;
    held = xv; xv = yv; yv = zv; zv = held;
    held = xw; xw = yw; yw = zw; zw = held;
  }
  return true;
}
