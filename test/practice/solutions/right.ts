// Other methods that books give for particular pairs: [name, kinds of a, kinds of b, solution].
import * as m from "./maths.ts";

const { cross, dot, length, normalise, sub } = m;
const BOXES = ["aabb", "obb"];
const LINES = ["ray", "segment"];

/** Gottschalk's test, in the first box's frame. */
const inOwnFrame = (epsilon) => (a, b) => {
  const [A, B, p, q] = [m.storedAxes(a), m.storedAxes(b), a.halfSize, b.halfSize];
  const R = A.map((u) => B.map((v) => dot(u, v)));
  const abs = R.map((row) => row.map((x) => Math.abs(x) + epsilon));
  const t = A.map((u) => dot(sub(b.center, a.center), u));
  const column = (matrix, j) => matrix.map((row) => row[j]);
  for (let i = 0; i < 3; i++) {
    if (Math.abs(t[i]) > p[i] + dot(q, abs[i])) return false;
    if (Math.abs(dot(t, column(R, i))) > q[i] + dot(p, column(abs, i))) return false;
    for (let j = 0; j < 3; j++) {
      const [i1, i2, j1, j2] = [(i + 1) % 3, (i + 2) % 3, (j + 1) % 3, (j + 2) % 3];
      const reach = p[i1] * abs[i2][j] + p[i2] * abs[i1][j] + q[j1] * abs[i][j2] + q[j2] * abs[i][j1];
      if (Math.abs(t[i2] * R[i1][j] - t[i1] * R[i2][j]) > reach) return false;
    }
  }
  return true;
};

const byCorners = (a, b) =>
  m.candidateAxes(a, b).every((axis) => {
    if (dot(axis, axis) < 1e-4) return true;
    const [p, q] = [a, b].map((s) =>
      (s.halfSize ? m.corners(s) : m.verticesOf(s)).map((v) => dot(v, normalise(axis))),
    );
    return Math.min(...p) <= Math.max(...q) && Math.min(...q) <= Math.max(...p);
  });

const sameSide = (t, p) => m.sidesOf(t).every(({ o, d }) => dot(cross(d, sub(p, o)), m.normalOf(t)) >= 0);
const isInside = ([u, v]) => u >= 0 && v >= 0 && 1 - u - v >= 0;

const viaPlane = (inside) => (s, t) => {
  const [line, n] = [m.lineOf(s), normalise(m.normalOf(t))];
  const time = (dot(n, t.a) - dot(n, line.o)) / dot(n, line.d);
  return Number.isFinite(time) && time >= 0 && time <= line.end && inside(t, m.at(line, time));
};

function slabsWithBranch(s, box) {
  const line = m.lineOf(s);
  const size = length(line.d);
  let [enter, leave] = [0, line.end * size];
  for (const [i, axis] of m.quaternionAxes(box).entries()) {
    const [e, f, half] = [dot(axis, sub(box.center, line.o)), dot(axis, line.d) / size, box.halfSize[i]];
    if (Math.abs(f) < 1e-8) {
      if (Math.abs(e) > half) return false;
    } else {
      enter = Math.max(enter, Math.min((e + half) / f, (e - half) / f));
      leave = Math.min(leave, Math.max((e + half) / f, (e - half) / f));
    }
  }
  return enter <= leave;
}

function slabsBySign({ origin, direction }, { center, halfSize }) {
  let [enter, leave] = [0, Infinity];
  for (const i of [0, 1, 2]) {
    const side = direction[i] >= 0 ? 1 : -1;
    enter = Math.max(enter, (center[i] - side * halfSize[i] - origin[i]) / direction[i]);
    leave = Math.min(leave, (center[i] + side * halfSize[i] - origin[i]) / direction[i]);
  }
  return enter <= leave;
}

function faceByFace(s, box) {
  const [line, axes] = [m.lineOf(s), m.storedAxes(box)];
  const [o, d] = [axes.map((u) => dot(sub(line.o, box.center), u)), axes.map((u) => dot(line.d, u))];
  const holds = (p, skip) => p.every((x, i) => i === skip || Math.abs(x) <= box.halfSize[i]);
  const crosses = (i, side) => {
    const t = (side * box.halfSize[i] - o[i]) / d[i];
    return d[i] !== 0 && t >= 0 && t <= line.end && holds(m.at({ o, d }, t), i);
  };
  return holds(o, -1) || [0, 1, 2].some((i) => crosses(i, 1) || crosses(i, -1));
}

function quadratic(s, sphere) {
  const { o, d, end } = m.lineOf(s);
  const f = sub(o, sphere.center);
  const [a, b, c] = [dot(d, d), 2 * dot(f, d), dot(f, f) - sphere.radius ** 2];
  const root = Math.sqrt(b * b - 4 * a * c);
  return (-b + root) / (2 * a) >= 0 && (-b - root) / (2 * a) <= end;
}

function byAreas({ position: p }, t) {
  const parts = m.sidesOf(t).map(({ o, d }) => length(cross(d, sub(p, o))));
  const isInPlane = Math.abs(dot(normalise(m.normalOf(t)), sub(p, t.a))) < 1e-9;
  return isInPlane && Math.abs(parts[0] + parts[1] + parts[2] - length(m.normalOf(t))) < 1e-9;
}

const minMax = (box, i) => [box.center[i] - box.halfSize[i], box.center[i] + box.halfSize[i]];

export const RIGHT = [
  ["a rotation matrix with an epsilon", BOXES, BOXES, inOwnFrame(1e-6)],
  ["a rotation matrix with no epsilon", BOXES, BOXES, inOwnFrame(0)],
  ["corners projected on unit axes", [...BOXES, "triangle"], BOXES, byCorners],
  [
    "min and max",
    ["aabb"],
    ["aabb"],
    (a, b) =>
      [0, 1, 2].every((i) => minMax(a, i)[0] <= minMax(b, i)[1] && minMax(b, i)[0] <= minMax(a, i)[1]),
  ],
  [
    "corners on both sides",
    BOXES,
    ["plane"],
    (box, { normal, distance }) => {
      const heights = m.corners(box).map((p) => dot(normal, p) - distance);
      return Math.min(...heights) <= 0 && Math.max(...heights) >= 0;
    },
  ],
  [
    "the dot product of the normals",
    ["plane"],
    ["plane"],
    (a, b, cosine = dot(a.normal, b.normal)) =>
      Math.abs(cosine) < 1 - 1e-6 || Math.abs(a.distance - b.distance * cosine) < 1e-6,
  ],
  [
    "the nearest point of the sphere",
    ["sphere"],
    ["sphere"],
    (a, b) => length(sub(a.center, b.center)) - a.radius - b.radius <= 0,
  ],
  ["the plane, then the sides", LINES, ["triangle"], viaPlane(sameSide)],
  ["the plane, then the weights", LINES, ["triangle"], viaPlane((t, p) => isInside(m.weights(t, p)))],
  ["slabs with a branch for parallel", LINES, BOXES, slabsWithBranch],
  ["slabs ordered by sign", ["ray"], ["aabb"], slabsBySign],
  ["face by face", LINES, BOXES, faceByFace],
  ["a quadratic", LINES, ["sphere"], quadratic],
  [
    "no test for parallel",
    ["ray"],
    ["plane"],
    (r, p) =>
      (p.distance - dot(p.normal, r.origin)) * dot(p.normal, r.direction) >= 0 &&
      dot(p.normal, r.direction) !== 0,
  ],
  ["three areas", ["point"], ["triangle"], byAreas],
  [
    "a unit normal and no tolerance",
    ["point"],
    ["triangle"],
    ({ position: p }, t) =>
      dot(normalise(m.normalOf(t)), p) === dot(normalise(m.normalOf(t)), t.a) && sameSide(t, p),
  ],
];
