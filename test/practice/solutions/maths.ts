// The routines of a textbook, in plain floating point, sharing no code with src/.
export const add = (u, v) => [u[0] + v[0], u[1] + v[1], u[2] + v[2]];
export const sub = (u, v) => [u[0] - v[0], u[1] - v[1], u[2] - v[2]];
export const scale = (v, k) => [v[0] * k, v[1] * k, v[2] * k];
export const dot = (u, v) => u[0] * v[0] + u[1] * v[1] + u[2] * v[2];
export const cross = (u, v) => [
  u[1] * v[2] - u[2] * v[1],
  u[2] * v[0] - u[0] * v[2],
  u[0] * v[1] - u[1] * v[0],
];
export const length = (v) => Math.sqrt(dot(v, v));
export const normalise = (v) => scale(v, 1 / length(v));
export const clamp = (x, low, high) => Math.min(Math.max(x, low), high);
export const XYZ = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

export const storedAxes = (box) => box.axes ?? XYZ;
export function quaternionAxes({ quaternion: [x, y, z, w] = [0, 0, 0, 1] }) {
  return XYZ.map((v) => {
    const twice = scale(cross([x, y, z], v), 2);
    return add(add(v, scale(twice, w)), cross([x, y, z], twice));
  });
}

export const corners = (box, axes = storedAxes(box)) =>
  [0, 1, 2, 3, 4, 5, 6, 7].map((n) =>
    axes.reduce((p, axis, i) => add(p, scale(axis, box.halfSize[i] * (n & (1 << i) ? 1 : -1))), box.center),
  );
export const verticesOf = (t) => [t.a, t.b, t.c];
export const normalOf = (t) => cross(sub(t.b, t.a), sub(t.c, t.a));
export const sidesOf = (t) => verticesOf(t).map((start, i, all) => lineOf({ start, end: all[(i + 1) % 3] }));
export const boxEdges = (box, axes) =>
  corners(box, axes).flatMap((start, n, all) =>
    [1, 2, 4].filter((bit) => !(n & bit)).map((bit) => lineOf({ start, end: all[n | bit] })),
  );

/** The points o + t·d for t from 0 to `end`. */
export const lineOf = (s) =>
  s.origin ? { o: s.origin, d: s.direction, end: Infinity } : { o: s.start, d: sub(s.end, s.start), end: 1 };
export const at = ({ o, d }, t) => add(o, scale(d, t));
export const endsOf = (line) => (line.end === 1 ? [line.o, at(line, 1)] : [line.o]);

export const closestOnLine = (line, p) =>
  at(line, clamp(dot(sub(p, line.o), line.d) / dot(line.d, line.d), 0, line.end));

export function closestOnBox(box, p, axes) {
  const local = axes.map((axis, i) =>
    clamp(dot(sub(p, box.center), axis), -box.halfSize[i], box.halfSize[i]),
  );
  return axes.reduce((q, axis, i) => add(q, scale(axis, local[i])), box.center);
}

/** The weights of b and c. */
export function weights(t, p) {
  const [u, v, w] = [sub(t.b, t.a), sub(t.c, t.a), sub(p, t.a)];
  const inverse = 1 / (dot(u, u) * dot(v, v) - dot(u, v) ** 2);
  return [
    (dot(v, v) * dot(w, u) - dot(u, v) * dot(w, v)) * inverse,
    (dot(u, u) * dot(w, v) - dot(u, v) * dot(w, u)) * inverse,
  ];
}

export const shortest = (gaps) => gaps.reduce((best, gap) => (dot(gap, gap) < dot(best, best) ? gap : best));

export function gapToTriangle(t, p) {
  const [u, v] = weights(t, p);
  if (u >= 0 && v >= 0 && u + v <= 1)
    return sub(p, add(t.a, add(scale(sub(t.b, t.a), u), scale(sub(t.c, t.a), v))));
  return shortest(sidesOf(t).map((side) => sub(p, closestOnLine(side, p))));
}

export function gapBetweenLines(p, q, sign = 1) {
  const r = sub(p.o, q.o);
  const [a, b, c, e, f] = [dot(p.d, p.d), sign * dot(p.d, q.d), dot(p.d, r), dot(q.d, q.d), dot(q.d, r)];
  let s = a * e - b * b === 0 ? 0 : clamp((b * f - c * e) / (a * e - b * b), 0, p.end);
  const free = (b * s + f) / e;
  const t = clamp(free, 0, q.end);
  if (t !== free) s = clamp((b * t - c) / a, 0, p.end);
  return sub(at(p, s), at(q, t));
}

/** Möller–Trumbore's numbers. */
export function pierce({ o, d }, t) {
  const [e1, e2, s] = [sub(t.b, t.a), sub(t.c, t.a), sub(o, t.a)];
  const [h, q] = [cross(d, e2), cross(s, e1)];
  const det = dot(e1, h);
  const f = 1 / det;
  return { det, u: f * dot(s, h), v: f * dot(d, q), t: f * dot(e2, q) };
}

/** Where a line enters and leaves a box, dividing by zero as it comes. */
export function slabs({ o, d }, box, axes = storedAxes(box), used = [0, 1, 2]) {
  const times = used.map((i) => {
    const [from, inverse] = [dot(sub(o, box.center), axes[i]), 1 / dot(d, axes[i])];
    return [(-box.halfSize[i] - from) * inverse, (box.halfSize[i] - from) * inverse];
  });
  return {
    enter: Math.max(...times.map((pair) => Math.min(...pair))),
    leave: Math.min(...times.map((pair) => Math.max(...pair))),
  };
}

export const reachOf = (box, axis, axes = storedAxes(box)) =>
  axes.reduce((sum, own, i) => sum + box.halfSize[i] * Math.abs(dot(own, axis)), 0);

export function shadow(shape, axis, axesOf = storedAxes) {
  if (shape.halfSize) {
    const [middle, reach] = [dot(shape.center, axis), reachOf(shape, axis, axesOf(shape))];
    return [middle - reach, middle + reach];
  }
  const along = verticesOf(shape).map((p) => dot(p, axis));
  return [Math.min(...along), Math.max(...along)];
}

/** The 15, 13 or 11 candidates for boxes and triangles. */
export function candidateAxes(a, b, axesOf = storedAxes) {
  const faces = (s) => (s.halfSize ? axesOf(s) : [normalOf(s)]);
  const edges = (s) => (s.halfSize ? axesOf(s) : sidesOf(s).map((side) => side.d));
  return [...faces(a), ...faces(b), ...edges(a).flatMap((u) => edges(b).map((v) => cross(u, v)))];
}

export function gapOnAxis(a, b, axis, axesOf = storedAxes) {
  const [p, q] = [shadow(a, axis, axesOf), shadow(b, axis, axesOf)];
  return Math.max(p[0] - q[1], q[0] - p[1]);
}
