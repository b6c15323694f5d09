// Solutions with one mistake each: [name, kinds of a, kinds of b, solution].
import * as m from "./maths.ts";
import { KINDS } from "../../oracle/randomShapes.ts";
import { textbook } from "./textbook.ts";

const { cross, dot, length, sub } = m;
const right = textbook({});
const BOXES = ["aabb", "obb"];
const LINES = ["ray", "segment"];
const SOLIDS = ["sphere", "capsule", ...BOXES];

const onAxes = (axesOf) => (a, b) => axesOf(a, b).every((axis) => !(m.gapOnAxis(a, b, axis) > 0));
const leavingOut = (kindA, kindB, count) =>
  Array.from({ length: count }, (_, n) => [
    `axis ${n} left out`,
    [kindA],
    [kindB],
    (a, b) => {
      const axes = m.candidateAxes(a, b);
      const isCoplanar = count === 11 && length(cross(axes[0], axes[1])) === 0;
      return isCoplanar ? right(a, b) : onAxes(() => axes.toSpliced(n, 1))(a, b);
    },
  ]);

const pierced = (accept) => (s, triangle) => {
  const hit = m.pierce(m.lineOf(s), triangle);
  return hit.det !== 0 && hit.t <= m.lineOf(s).end && accept(hit);
};
const slabbed = (accept) => (s, box) => accept(m.slabs(m.lineOf(s), box), m.lineOf(s).end);
const asSphere = (box, radius) => ({ kind: "sphere", center: box.center, radius });
const asPoint = (position) => ({ kind: "point", position });
const changing = (change) => (a, b) => right(change(a), b);
const isInPlane = (p, t) => dot(m.normalOf(t), sub(p, t.a)) === 0;

function oneNormalAgainstTwo({ position: p }, t) {
  const [u, v, w] = m.sidesOf(t).map(({ o, d }) => cross(sub(o, p), sub(m.add(o, d), p)));
  return dot(u, v) >= 0 && dot(u, w) >= 0;
}

/** Whether all of `inner` is inside the solid `outer`, judged by its bounding box. */
function isWithin(inner, outer) {
  const ends = inner.halfSize ? m.corners(inner) : inner.start ? [inner.start, inner.end] : [inner.center];
  const box = (center) => ({ center, halfSize: Array(3).fill(inner.radius ?? 0) });
  return ends.flatMap((end) => m.corners(box(end))).every((p) => right(asPoint(p), outer));
}

export const WRONG = [
  ...leavingOut("obb", "obb", 15),
  ...leavingOut("aabb", "obb", 15),
  ...leavingOut("triangle", "aabb", 13),
  ...leavingOut("triangle", "obb", 13),
  ...leavingOut("triangle", "triangle", 11),
  ["coplanar triangles on the usual axes", ["triangle"], ["triangle"], onAxes(m.candidateAxes)],
  [
    "a box's axes crossed with themselves",
    BOXES,
    ["obb"],
    onAxes((a, b) => [...m.candidateAxes(a, b).slice(0, 6), ...m.candidateAxes(a, a).slice(6)]),
  ],
  [
    "the same box projected twice",
    BOXES,
    BOXES,
    (a, b) => m.candidateAxes(a, b).every((u) => m.gapOnAxis(a, a, u) <= 0),
  ],
  [
    "a zero axis normalised",
    BOXES,
    BOXES,
    (a, b) => m.candidateAxes(a, b).every((u) => m.gapOnAxis(a, b, m.normalise(u)) <= 0),
  ],
  ...[0, 1, 2].map((i) => [
    `< on axis ${i} alone`,
    BOXES,
    BOXES,
    (a, b) => right(a, b) && m.gapOnAxis(a, b, m.storedAxes(a)[i]) < 0,
  ]),
  [
    "planes meet only if they cross",
    ["plane"],
    ["plane"],
    (a, b) => length(cross(a.normal, b.normal)) > 1e-9,
  ],
  [
    "opposite normals forgotten",
    ["plane"],
    ["plane"],
    (a, b) => length(cross(a.normal, b.normal)) > 0 || a.distance === b.distance,
  ],
  ["one normal against two", ["point"], ["triangle"], oneNormalAgainstTwo],
  [
    "one normal against two, in the plane",
    ["point"],
    ["triangle"],
    (p, t) => isInPlane(p.position, t) && oneNormalAgainstTwo(p, t),
  ],
  [
    "the plane ignored",
    ["point"],
    ["triangle"],
    (p, t) => length(cross(m.gapToTriangle(t, p.position), m.normalOf(t))) < 1e-9,
  ],
  [
    "no sum of weights",
    ["point"],
    ["triangle"],
    ({ position: p }, t) => isInPlane(p, t) && m.weights(t, p).every((w) => w >= 0 && w <= 1),
  ],
  ["weights left at zero", LINES, ["triangle"], pierced(({ t }) => t >= 0)],
  [
    "no sum of weights",
    LINES,
    ["triangle"],
    pierced(({ u, v, t }) => u >= 0 && u <= 1 && v >= 0 && v <= 1 && t >= 0),
  ],
  ["no check of t", LINES, ["triangle"], pierced(({ u, v }) => u >= 0 && v >= 0 && u + v <= 1)],
  [
    "back faces culled",
    LINES,
    ["triangle"],
    pierced(({ det, u, v, t }) => det > 0 && u >= 0 && v >= 0 && u + v <= 1 && t >= 0),
  ],
  ["u > 0", LINES, ["triangle"], pierced(({ u, v, t }) => u > 0 && v >= 0 && u + v <= 1 && t >= 0)],
  ["v > 0", LINES, ["triangle"], pierced(({ u, v, t }) => u >= 0 && v > 0 && u + v <= 1 && t >= 0)],
  ["u + v < 1", LINES, ["triangle"], pierced(({ u, v, t }) => u >= 0 && v >= 0 && u + v < 1 && t >= 0)],
  ["t > 0", LINES, ["triangle"], pierced(({ u, v, t }) => u >= 0 && v >= 0 && u + v <= 1 && t > 0)],
  ["a one-sided plane", ["ray"], ["plane"], (r, p) => right(r, p) && dot(r.direction, p.normal) < 0],
  [
    "slabs that miss from inside",
    LINES,
    BOXES,
    slabbed(({ enter, leave }, end) => enter >= 0 && enter <= Math.min(leave, end)),
  ],
  [
    "slabs that miss a graze",
    LINES,
    BOXES,
    slabbed(({ enter, leave }, end) => enter < leave && leave >= 0 && enter <= end),
  ],
  ["hits from inside missed", ["ray"], SOLIDS, (r, s) => right(r, s) && !right(asPoint(r.origin), s)],
  [
    "a sign slip between oblique lines",
    LINES,
    ["segment"],
    (a, b) => length(m.gapBetweenLines(m.lineOf(a), m.lineOf(b), -1)) < 1e-9,
  ],
  [
    "parallel lines never meet",
    LINES,
    LINES,
    (a, b) => right(a, b) && length(cross(m.lineOf(a).d, m.lineOf(b).d)) > 0,
  ],
  ["containment missed", SOLIDS, SOLIDS, (a, b) => right(a, b) && !isWithin(a, b)],
  ["the plane's sign", ["plane"], KINDS, changing((p) => ({ ...p, distance: -p.distance }))],
  [
    "a line for a ray",
    ["ray"],
    KINDS,
    (r, b) => right(r, b) || right({ ...r, direction: sub([0, 0, 0], r.direction) }, b),
  ],
  [
    "a ray of length 100",
    ["ray"],
    ["sphere", "plane", "triangle", ...BOXES],
    changing((r) => ({ kind: "segment", start: r.origin, end: m.at(m.lineOf(r), 100) })),
  ],
  [
    "a ray for a segment",
    ["segment"],
    KINDS,
    changing((s) => ({ kind: "ray", origin: s.start, direction: sub(s.end, s.start) })),
  ],
  ["a box as its bounding sphere", BOXES, KINDS, changing((box) => asSphere(box, length(box.halfSize)))],
  [
    "a box as its corners",
    BOXES,
    SOLIDS,
    (a, b) =>
      m.corners(a).some((p) => right(asPoint(p), b)) ||
      (!!b.halfSize && m.corners(b).some((p) => right(asPoint(p), a))),
  ],
  ["a box's turn ignored", ["obb"], KINDS, changing((box) => ({ ...box, axes: m.XYZ }))],
  [
    "a box's turn inverted",
    ["obb"],
    KINDS,
    changing((box) => ({ ...box, axes: m.XYZ.map((_, i) => box.axes.map((u) => u[i])) })),
  ],
  [
    "a sphere as its bounding box",
    ["sphere"],
    BOXES,
    (s, box) => right(asPoint(s.center), { ...box, halfSize: box.halfSize.map((h) => h + s.radius) }),
  ],
  [
    "a capsule as its two ends",
    ["capsule"],
    KINDS.filter((kind) => kind !== "plane"),
    (c, b) => [c.start, c.end].some((center) => right(asSphere({ center }, c.radius), b)),
  ],
  [
    "a radius 2% too large",
    ["sphere"],
    ["sphere", "plane", ...BOXES],
    changing((s) => ({ ...s, radius: s.radius * 1.02 })),
  ],
];

/** Right on everyday scenes, so found only at the strict level. */
export const WRONG_WHEN_STRICT = [
  ...[1e-6, 1e-12, Number.EPSILON].map((epsilon) => [
    `an epsilon of ${epsilon} on the determinant`,
    ["ray"],
    ["triangle"],
    (intersects) => (r, t) => {
      const { det } = m.pierce(m.lineOf(r), t);
      const size = Math.max(...m.sidesOf(t).map(({ d }) => dot(d, d)));
      return (Math.abs(det) <= 1e-12 * size || Math.abs(det) > epsilon) && intersects(r, t);
    },
  ]),
  [
    "a fixed epsilon on a distance",
    ["sphere", "aabb"],
    ["sphere", "plane", "obb"],
    () => textbook({ epsilon: 1e-9, measure: "sqrt" }),
  ],
  ["lying in the plane", LINES, ["plane", "triangle"], () => right],
  ["lying in a slab's plane", LINES, BOXES, () => right],
  ["a collapsed shape", ["segment", "triangle", "capsule"], ["point", "sphere"], () => right],
];
