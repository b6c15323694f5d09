import { axesOf, type Box } from "../box.ts";
import { inContact } from "../contact/contact.ts";
import type { AABB, OBB } from "../shapes.ts";
import { TOLERANCE } from "../tolerance.ts";
import { MARGIN } from "./margin.ts";

const { abs } = Math;

/** On each axis, the centres are no further apart than the two half sizes together. */
// prettier-ignore
export function aabbAabb(a: AABB, b: AABB): boolean {
  const p = a.center, q = b.center, g = a.halfSize, h = b.halfSize;
  const sx = g[0] + h[0], sy = g[1] + h[1], sz = g[2] + h[2];
  const x = abs(q[0] - p[0]) - sx, y = abs(q[1] - p[1]) - sy, z = abs(q[2] - p[2]) - sz;
  // x + |x| is twice max(x, 0), without a branch to mispredict.
  const gaps = (x + abs(x)) + (y + abs(y)) + (z + abs(z));
  if (gaps === 0) return true;
  return gaps <= 2 * MARGIN * (abs(p[0]) + abs(p[1]) + abs(p[2]) + sx + sy + sz) && inContact(a, b);
}

/** Edges this near to parallel add nothing to the face axes: skipping them errs by far less than the tolerance. */
const PARALLEL = TOLERANCE / 100;

/**
 * The fifteen separating axes, in the frame of `a`. There t is the centre of `b`, and xu is the cosine
 * between the x axis of `a` and the u axis of `b`. Crossed edges are never normalised, so a zero one is harmless.
 */
// prettier-ignore
export function boxBox(a: Box, b: OBB): boolean {
  const axes = axesOf(a), x = axes[0], y = axes[1], z = axes[2], u = b.axes[0], v = b.axes[1], w = b.axes[2];
  const p = a.center, dx = b.center[0] - p[0], dy = b.center[1] - p[1], dz = b.center[2] - p[2];
  let hx = a.halfSize[0], hy = a.halfSize[1], hz = a.halfSize[2];
  const hu = b.halfSize[0], hv = b.halfSize[1], hw = b.halfSize[2];
  const margin = MARGIN * (abs(p[0]) + abs(p[1]) + abs(p[2]) + abs(dx) + abs(dy) + abs(dz) + hx + hy + hz + hu + hv + hw);
  let gap: number;

  // The faces of a. Each cosine is worked out only when an axis needs it.
  let tx = dx * x[0] + dy * x[1] + dz * x[2];
  let xu = x[0] * u[0] + x[1] * u[1] + x[2] * u[2], xv = x[0] * v[0] + x[1] * v[1] + x[2] * v[2], xw = x[0] * w[0] + x[1] * w[1] + x[2] * w[2];
  if ((gap = abs(tx) - hx - (hu * abs(xu) + hv * abs(xv) + hw * abs(xw))) > 0) return gap <= margin && inContact(a, b);
  let ty = dx * y[0] + dy * y[1] + dz * y[2];
  let yu = y[0] * u[0] + y[1] * u[1] + y[2] * u[2], yv = y[0] * v[0] + y[1] * v[1] + y[2] * v[2], yw = y[0] * w[0] + y[1] * w[1] + y[2] * w[2];
  if ((gap = abs(ty) - hy - (hu * abs(yu) + hv * abs(yv) + hw * abs(yw))) > 0) return gap <= margin && inContact(a, b);
  let tz = dx * z[0] + dy * z[1] + dz * z[2];
  let zu = z[0] * u[0] + z[1] * u[1] + z[2] * u[2], zv = z[0] * v[0] + z[1] * v[1] + z[2] * v[2], zw = z[0] * w[0] + z[1] * w[1] + z[2] * w[2];
  if ((gap = abs(tz) - hz - (hu * abs(zu) + hv * abs(zv) + hw * abs(zw))) > 0) return gap <= margin && inContact(a, b);

  // The faces of b.
  const gapU = abs(tx * xu + ty * yu + tz * zu) - hu - (hx * abs(xu) + hy * abs(yu) + hz * abs(zu));
  const gapV = abs(tx * xv + ty * yv + tz * zv) - hv - (hx * abs(xv) + hy * abs(yv) + hz * abs(zv));
  const gapW = abs(tx * xw + ty * yw + tz * zw) - hw - (hx * abs(xw) + hy * abs(yw) + hz * abs(zw));
  if (gapU > 0 || gapV > 0 || gapW > 0) return gapU <= margin && gapV <= margin && gapW <= margin && inContact(a, b);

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
