// The parts of a textbook's GJK, in plain floating point, sharing no code with src/.
import { add, at, corners, cross, dot, lineOf, scale, sub, verticesOf, weights } from "./maths.ts";

/** The points whose hull is the shape, less its radius. A ray ends where it has passed `other`. */
export function pointsOf(shape, other) {
  if (shape.points)
    return shape.points.map((p) =>
      shape.axes.reduce((sum, axis, i) => add(sum, scale(axis, p[i])), shape.position),
    );
  if (shape.origin) {
    const times = pointsOf(other).map((p) => dot(sub(p, shape.origin), shape.direction));
    return [shape.origin, at(lineOf(shape), Math.max(0, ...times))];
  }
  if (shape.halfSize) return corners(shape);
  if (shape.start) return [shape.start, shape.end];
  return shape.a ? verticesOf(shape) : [shape.position ?? shape.center];
}

const mean = (points) => scale(points.reduce(add), 1 / points.length);
const middleOf = (shape, other) => shape.origin ?? mean(pointsOf(shape, other));

/** The places from which people take GJK's first direction: that of one shape, less that of the other. */
const PLACES = {
  positions: (shape, other) => shape.position ?? middleOf(shape, other),
  "mean points": middleOf,
  "first points": (shape, other) => pointsOf(shape, other)[0],
};

export const STARTS_FROM_SHAPES = Object.entries(PLACES).flatMap(([name, of]) => [
  [`a − b, by ${name}`, (a, b) => sub(of(a, b), of(b, a))],
  [`b − a, by ${name}`, (a, b) => sub(of(b, a), of(a, b))],
]);

export const furthest = (points, d) => points.reduce((p, q) => (dot(q, d) > dot(p, d) ? q : p));

const ORIGIN = [0, 0, 0];

/** The foot of the origin on a corner, an edge, a triangle or a tetrahedron, if it falls within it. */
function footOn(part) {
  const [a, b, c, d] = part;
  if (!b) return a;
  const u = sub(b, a);
  if (!c) {
    const t = -dot(a, u) / dot(u, u);
    return t > 0 && t < 1 ? add(a, scale(u, t)) : null;
  }
  const v = sub(c, a);
  const n = cross(u, v);
  if (!d) {
    const [s, t] = weights({ a, b, c }, ORIGIN);
    return s > 0 && t > 0 && s + t < 1 ? scale(n, dot(a, n) / dot(n, n)) : null;
  }
  const w = sub(d, a);
  const shares = [cross(v, w), cross(w, u), n].map((normal) => -dot(a, normal) / dot(w, n));
  return Math.min(...shares, 1 - shares[0] - shares[1] - shares[2]) >= 0 ? ORIGIN : null;
}

/** Of the parts of a simplex that hold its last corner, the one nearest the origin, with its nearest point `v`. */
export function nearestPart(simplex) {
  let near;
  for (let n = 2 ** (simplex.length - 1); n < 2 ** simplex.length; n++) {
    const part = simplex.filter((_, i) => n & (1 << i));
    const v = footOn(part);
    if (v && (!near || dot(v, v) < dot(near.v, near.v))) near = { part, v };
  }
  return near;
}
