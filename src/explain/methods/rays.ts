// A ray's points are origin + t · direction, for t ≥ 0. Each test looks for a t that is on the shape.
import { TOLERANCE } from "../../geometry/precision.ts";
import type { AABB, OBB, Plane, Ray, Sphere, Triangle } from "../../geometry/shapes.ts";
import { along, distance, dot, sub } from "../../geometry/vector.ts";
import { PARALLEL, perAxis } from "../routines/basics.ts";
import { grazes } from "../routines/endsAndEdges.ts";
import { closestOfLines, lineAlong, type TwoLinesSteps } from "../routines/lines.ts";
import { slabs, type SlabsSteps } from "../routines/slabs.ts";
import { slackFor } from "../routines/slack.ts";
import { isInside, isWellOutside, unitNormal } from "../routines/triangle.ts";
import type { LineTriangleSteps } from "../steps/lineTriangle.ts";
import type { RayPlaneSteps } from "../steps/rayPlane.ts";
import type { RaySphereSteps } from "../steps/raySphere.ts";

export function rayPlane(ray: Ray, plane: Plane, steps?: RayPlaneSteps): boolean {
  const n = plane.normal;
  const s = dot(n, ray.origin) - plane.distance;
  const slack = slackFor(ray, plane);
  const startsOnIt = Math.abs(s) <= slack;
  steps?.signedDistance(s);

  const rate = dot(n, ray.direction);
  steps?.rate(rate);
  if (Math.abs(rate) <= PARALLEL) return startsOnIt;

  const t = -s / rate;
  steps?.solve(s, rate, t);

  steps?.ahead(t);
  return t >= 0 || startsOnIt;
}

export function raySphere(ray: Ray, sphere: Sphere, steps?: RaySphereSteps): boolean {
  const offset = sub(sphere.center, ray.origin);
  const m = dot(offset, ray.direction);
  steps?.project(offset, m);

  const q = along(ray.origin, ray.direction, m);
  const d = distance(q, sphere.center);
  const r = sphere.radius + slackFor(ray, sphere);
  steps?.approach(q, d);
  if (d > r) return false;

  // Pythagoras gives half the chord.
  const h = Math.sqrt(r * r - d * d);
  steps?.chord(m, d);

  const roots = { enter: m - h, leave: m + h };
  steps?.roots(m, d);
  return roots.leave >= 0;
}

export function rayTriangle(ray: Ray, triangle: Triangle, steps?: LineTriangleSteps): boolean {
  const { origin: o, direction: u } = ray;
  const slack = slackFor(ray, triangle);
  const n = unitNormal(triangle, slack);
  steps?.normal(n);

  // Corners in a line leave only the edges.
  if (!n) steps?.collinear();
  if (!n) return grazes(lineAlong(ray), triangle, slack);

  const s = dot(n, sub(o, triangle.a));
  const rate = dot(n, u);
  const parallel = Math.abs(rate) <= PARALLEL;
  steps?.approach(n, s, rate);
  if (parallel && Math.abs(s) > slack) return false;

  // In the plane there is no single crossing.
  if (parallel) steps?.edgeOn();
  if (parallel) return grazes(lineAlong(ray), triangle, slack);

  const t = -s / rate;
  const margin = slack / Math.abs(rate);
  steps?.solve(n, s, rate, t);
  if (t < -margin) return false;
  const p = along(o, u, Math.max(t, 0));

  if (isInside(p, triangle, n, steps)) return true;
  if (isWellOutside(p, triangle, n, margin)) return false;

  // Rounding can push a hit off an edge.
  steps?.closeCall();
  return grazes(lineAlong(ray), triangle, slack);
}

export function rayAABB(ray: Ray, box: AABB, steps?: SlabsSteps): boolean {
  const o = sub(ray.origin, box.center);
  const u = ray.direction;
  steps?.frame(o, u);

  const slack = slackFor(ray, box);
  return slabs(o, u, Infinity, box.halfSize, slack, steps);
}

export function rayOBB(ray: Ray, box: OBB, steps?: SlabsSteps): boolean {
  // In its own frame the box is an AABB.
  const offset = sub(ray.origin, box.center);
  const o = perAxis((i) => dot(offset, box.axes[i]));
  const u = perAxis((i) => dot(ray.direction, box.axes[i]));
  steps?.frame(o, u);

  const slack = slackFor(ray, box);
  return slabs(o, u, Infinity, box.halfSize, slack, steps);
}

export function twoRays(a: Ray, b: Ray, steps?: TwoLinesSteps): boolean {
  const [p, q] = closestOfLines(lineAlong(a), lineAlong(b), steps);

  // Rounding grows with the way along a ray.
  const drift = TOLERANCE * distance(a.origin, p);
  steps?.compare(p, q);
  return distance(p, q) <= slackFor(a, b) + drift;
}
