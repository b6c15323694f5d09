import * as m from "./maths.ts";

const { cross, dot, length, sub } = m;

export const FORMS = {
  point: "ball",
  sphere: "ball",
  segment: "line",
  ray: "line",
  capsule: "line",
  plane: "plane",
  triangle: "triangle",
  aabb: "box",
  obb: "box",
  hull: "hull",
};

const MEASURES = {
  squared: (gap, reach, atMost) => atMost(dot(gap, gap), reach * reach),
  sqrt: (gap, reach, atMost) => atMost(length(gap), reach),
  hypot: (gap, reach, atMost) => atMost(Math.hypot(...gap), reach),
};

/** A test for all 45 pairs in one style. With `strictly`, it has `<` wherever `<=` belongs. */
export function textbook({
  measure = "squared",
  epsilon = 0,
  unitAxes = false,
  axesOf = m.storedAxes,
  strictly = false,
}) {
  const atMost = strictly ? (x, y) => x < y : (x, y) => x <= y + epsilon;
  const within = (gap, reach) => MEASURES[measure](gap, reach, atMost);
  const centre = (ball) => ball.position ?? ball.center;
  const height = (plane, p) => dot(plane.normal, p) - plane.distance;
  const straddles = (heights, r) => atMost(Math.min(...heights), r) && atMost(-r, Math.max(...heights));

  const separates = (a, b) => (axis) =>
    length(axis) > epsilon && !atMost(m.gapOnAxis(a, b, unitAxes ? m.normalise(axis) : axis, axesOf), 0);
  const noAxisSeparates = (a, b, extra = []) =>
    ![...m.candidateAxes(a, b, axesOf), ...extra].some(separates(a, b));

  function lineTriangle(line, triangle, r) {
    const { det, u, v, t } = m.pierce(line, triangle);
    const isInside = atMost(0, u) && atMost(0, v) && atMost(u + v, 1) && atMost(0, t) && atMost(t, line.end);
    if (Math.abs(det) > epsilon && isInside) return true;
    const gaps = () => [
      ...m.endsOf(line).map((p) => m.gapToTriangle(triangle, p)),
      ...m.sidesOf(triangle).map((side) => m.gapBetweenLines(line, side)),
    ];
    return r > 0 && within(m.shortest(gaps()), r);
  }

  function lineBox(line, box, r) {
    const axes = axesOf(box);
    const { enter, leave } = m.slabs(line, box, axes);
    if (atMost(Math.max(enter, 0), Math.min(leave, line.end))) return true;
    const gaps = () => [
      ...m.endsOf(line).map((p) => sub(p, m.closestOnBox(box, p, axes))),
      ...m.boxEdges(box, axes).map((edge) => m.gapBetweenLines(line, edge)),
    ];
    return r > 0 && within(m.shortest(gaps()), r);
  }

  function linePlane(line, plane, r) {
    if (r > 0)
      return straddles(
        m.endsOf(line).map((p) => height(plane, p)),
        r,
      );
    const slope = dot(plane.normal, line.d);
    const t = -height(plane, line.o) / slope;
    return Math.abs(slope) > epsilon && atMost(0, t) && atMost(t, line.end);
  }

  const isInBox = (p, box) =>
    axesOf(box).every((axis, i) => atMost(Math.abs(dot(sub(p, box.center), axis)), box.halfSize[i]));
  const inPlaneAxes = (t) => m.sidesOf(t).map((side) => cross(m.normalOf(t), side.d));

  const tests = {
    "ball ball": (a, b, r) => within(sub(centre(a), centre(b)), r),
    "ball line": (a, b, r) => within(sub(centre(a), m.closestOnLine(m.lineOf(b), centre(a))), r),
    "ball plane": (a, b, r) => atMost(Math.abs(height(b, centre(a))), r),
    "ball triangle": (a, b, r) => within(m.gapToTriangle(b, centre(a)), r),
    "ball box": (a, b, r) =>
      a.center ? within(sub(a.center, m.closestOnBox(b, a.center, axesOf(b))), r) : isInBox(a.position, b),
    "line line": (a, b, r) => within(m.gapBetweenLines(m.lineOf(a), m.lineOf(b)), r),
    "line plane": (a, b, r) => linePlane(m.lineOf(a), b, r),
    "line triangle": (a, b, r) => lineTriangle(m.lineOf(a), b, r),
    "line box": (a, b, r) => lineBox(m.lineOf(a), b, r),
    "plane plane": (a, b) =>
      length(cross(a.normal, b.normal)) > 1e-6 ||
      atMost(Math.abs(height(a, m.scale(b.normal, b.distance))), 0),
    "plane triangle": (a, b) =>
      straddles(
        m.verticesOf(b).map((p) => height(a, p)),
        0,
      ),
    "plane box": (a, b) => atMost(Math.abs(height(a, b.center)), m.reachOf(b, a.normal, axesOf(b))),
    "triangle triangle": (a, b) => noAxisSeparates(a, b, [...inPlaneAxes(a), ...inPlaneAxes(b)]),
    "triangle box": (a, b) => noAxisSeparates(a, b),
    "box box": (a, b) => noAxisSeparates(a, b),
  };

  return (a, b) => {
    const r = (a.radius ?? 0) + (b.radius ?? 0);
    const inOrder = tests[`${FORMS[a.kind]} ${FORMS[b.kind]}`];
    return inOrder ? inOrder(a, b, r) : tests[`${FORMS[b.kind]} ${FORMS[a.kind]}`](b, a, r);
  };
}

export const STYLES = {
  "squared lengths and no tolerance": textbook({}),
  "square roots, unit axes and the quaternion": textbook({
    measure: "sqrt",
    unitAxes: true,
    axesOf: m.quaternionAxes,
  }),
  "Math.hypot": textbook({ measure: "hypot" }),
  "an epsilon of 1e-6": textbook({ epsilon: 1e-6, unitAxes: true }),
};
