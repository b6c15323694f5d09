import { exactSide } from "../hull/exact.ts";
import { weightsOf } from "../triangle.ts";
import { distance, type Vec3 } from "../vector.ts";
import type { SupportPoint } from "./Difference.ts";
import type { Nearest, Simplex } from "./simplex.ts";

// GJK spends half its time here, so vectors are spelt out as numbers: x, y and z lead from a corner to the target.

const { abs, sqrt } = Math;

const nearer = (p: Nearest | null, q: Nearest): Nearest => (p && p.distance <= q.distance ? p : q);

function onCorner(p: SupportPoint, target: Vec3): Nearest {
  return { simplex: [p], weights: [1], distance: distance(p.at, target) };
}

// prettier-ignore
function onSegment(p: SupportPoint, q: SupportPoint, target: Vec3): Nearest {
  const a = p.at, b = q.at;
  const ux = b[0] - a[0], uy = b[1] - a[1], uz = b[2] - a[2];
  let x = target[0] - a[0], y = target[1] - a[1], z = target[2] - a[2];
  const t = (x * ux + y * uy + z * uz) / (ux * ux + uy * uy + uz * uz);
  if (!(t > 0 && t < 1)) return onCorner(t >= 1 ? q : p, target);
  x -= t * ux; y -= t * uy; z -= t * uz;
  return { simplex: [p, q], weights: [1 - t, t], distance: sqrt(x * x + y * y + z * z) };
}

/** A negative weight puts the target beyond the opposite edge. A triangle with no area has no weights. */
// prettier-ignore
function onTriangle(p: SupportPoint, q: SupportPoint, r: SupportPoint, target: Vec3): Nearest {
  const a = p.at, b = q.at, c = r.at;
  const ux = b[0] - a[0], uy = b[1] - a[1], uz = b[2] - a[2];
  const vx = c[0] - a[0], vy = c[1] - a[1], vz = c[2] - a[2];
  let x = target[0] - a[0], y = target[1] - a[1], z = target[2] - a[2];
  const uu = ux * ux + uy * uy + uz * uz, uv = ux * vx + uy * vy + uz * vz, vv = vx * vx + vy * vy + vz * vz;
  const alongU = x * ux + y * uy + z * uz, alongV = x * vx + y * vy + z * vz, whole = uu * vv - uv * uv;
  // Cramer's rule is quick, but loses its digits on a thin triangle.
  let s = (alongU * vv - alongV * uv) / whole, t = (alongV * uu - alongU * uv) / whole;
  if (whole <= (uu * vv) / 64) {
    const weights = weightsOf({ a, b, c }, target);
    s = weights[1]; t = weights[2];
  }
  let best: Nearest | null = null;
  if (!(1 - s - t >= 0)) best = onSegment(q, r, target);
  if (!(s >= 0)) best = nearer(best, onSegment(p, r, target));
  if (!(t >= 0)) best = nearer(best, onSegment(p, q, target));
  if (best) return best;
  x -= s * ux + t * vx; y -= s * uy + t * vy; z -= s * uz + t * vz;
  return { simplex: [p, q, r], weights: [1 - s - t, s, t], distance: sqrt(x * x + y * y + z * z) };
}

/** Which side of the triangle `target` is on: 1 above, −1 below, 0 in its plane. Exact, like `isAbove`. */
// prettier-ignore
function sideOf(target: Vec3, p: SupportPoint, q: SupportPoint, r: SupportPoint): number {
  const a = p.at, b = q.at, c = r.at;
  const ux = b[0] - a[0], uy = b[1] - a[1], uz = b[2] - a[2];
  const vx = c[0] - a[0], vy = c[1] - a[1], vz = c[2] - a[2];
  const x = target[0] - a[0], y = target[1] - a[1], z = target[2] - a[2];
  const volume = x * (uy * vz - uz * vy) + y * (uz * vx - ux * vz) + z * (ux * vy - uy * vx);
  const terms = (abs(ux) + abs(uy) + abs(uz)) * (abs(vx) + abs(vy) + abs(vz)) * (abs(x) + abs(y) + abs(z));
  return abs(volume) > 4 * Number.EPSILON * terms ? Math.sign(volume) : exactSide(target, a, b, c);
}

/** The target is inside unless a face has it on the other side than the fourth corner. A flat one has no inside. */
function onTetrahedron(
  p: SupportPoint,
  q: SupportPoint,
  r: SupportPoint,
  s: SupportPoint,
  target: Vec3,
): Nearest {
  const inward = sideOf(s.at, p, q, r);
  const faces = (a: SupportPoint, b: SupportPoint, c: SupportPoint): boolean =>
    inward === 0 || sideOf(target, a, b, c) === -inward;
  let best: Nearest | null = null;
  if (faces(q, p, s)) best = onTriangle(q, p, s, target);
  if (faces(r, q, s)) best = nearer(best, onTriangle(r, q, s, target));
  if (faces(p, r, s)) best = nearer(best, onTriangle(p, r, s, target));
  if (faces(p, q, r)) best = nearer(best, onTriangle(p, q, r, target));
  return best ?? { simplex: [p, q, r, s], weights: [], distance: 0 };
}

export function nearestOn(simplex: Simplex, target: Vec3): Nearest {
  if (simplex.length === 1) return onCorner(simplex[0]!, target);
  if (simplex.length === 2) return onSegment(simplex[0]!, simplex[1]!, target);
  if (simplex.length === 3) return onTriangle(simplex[0]!, simplex[1]!, simplex[2]!, target);
  return onTetrahedron(simplex[0]!, simplex[1]!, simplex[2]!, simplex[3]!, target);
}
