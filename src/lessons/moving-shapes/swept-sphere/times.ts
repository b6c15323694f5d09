// Each function gives the share of the move that is made before the first touch: above 1 if the move is too short.
import type { Sphere, Triangle } from "../../../geometry/index.ts";
import { edgesOf, type Edge } from "../../../geometry/triangle.ts";
import { along, cross, dot, length, normalize, sub, type Vec3 } from "../../../vector.ts";

export const NEVER = Infinity;

/** `height` is the centre's signed distance from the plane. */
export function toPlane(height: number, radius: number, normal: Vec3, move: Vec3): number {
  const gap = Math.abs(height) - radius;
  if (gap <= 0) return 0;
  const closing = -Math.sign(height) * dot(normal, move);
  return closing > 0 ? gap / closing : NEVER;
}

/** When a point, now at `offset` from another, first comes within `reach` of it. */
export function toPoint(offset: Vec3, reach: number, move: Vec3): number {
  const a = dot(move, move);
  const b = dot(offset, move);
  const c = dot(offset, offset) - reach * reach;
  if (c <= 0) return 0;
  if (b >= 0 || b * b < a * c) return NEVER;
  return (-b - Math.sqrt(b * b - a * c)) / a;
}

export function toFace({ center, radius }: Sphere, triangle: Triangle, move: Vec3): number {
  const { a, b, c } = triangle;
  const normal = normalize(cross(sub(b, a), sub(c, a)));
  const t = toPlane(dot(sub(center, a), normal), radius, normal, move);
  if (t === NEVER || length(normal) === 0) return NEVER;
  const then = along(center, move, t);
  const within = ([from, to]: Edge): boolean => dot(cross(sub(to, from), sub(then, from)), normal) >= 0;
  return edgesOf(triangle).every(within) ? t : NEVER;
}

export function toEdge({ center, radius }: Sphere, [from, to]: Edge, move: Vec3): number {
  const axis = normalize(sub(to, from));
  // Seen along the edge, its cylinder is a circle round a point.
  const across = (v: Vec3): Vec3 => along(v, axis, -dot(v, axis));
  const t = toPoint(across(sub(center, from)), radius, across(move));
  if (t === NEVER) return NEVER;
  const place = dot(sub(along(center, move, t), from), axis);
  return place >= 0 && place <= length(sub(to, from)) ? t : NEVER;
}

/** The least of the three is the answer. */
export function toTriangle(ball: Sphere, triangle: Triangle, move: Vec3): Record<string, number> {
  const edges = edgesOf(triangle);
  return {
    face: toFace(ball, triangle, move),
    edge: Math.min(...edges.map((edge) => toEdge(ball, edge, move))),
    corner: Math.min(...edges.map(([p]) => toPoint(sub(ball.center, p), ball.radius, move))),
  };
}
