// A right test for all 45 pairs, with a threshold at each place where people put one. All are 0 unless given.
import * as m from "./maths.ts";
import { FORMS } from "./textbook.ts";

const { cross, dot, length, sub } = m;

/** For each threshold, a value just past the greatest that is right, given the limits in fairness.ts. */
export const TOO_GENEROUS = {
  distance: 0.0205,
  "squared distance": 0.0045, // 0.12² − 0.1², for two of the least radii
  "share of the radius": 0.0021, // 0.02 in 10
  "short segment": 0.064, // 0.25²
  "small triangle": 0.064,
  slope: 0.051,
  "parallel lines": 0.0052, // a sine of 0.05 to each of two faces, squared
  weight: 0.0011, // 0.02 in 20
  determinant: 0.01, // a target 0.25 by 0.04
  "time on a ray": 0.0205,
  "time on a segment": 0.0011,
  "1 / furthest time": 1 / 3000,
  "short axis, 0 triangles": 0.0026, // 0.05²
  "short axis, 1 triangles": 0.008,
  "short axis, 2 triangles": 0.001,
  "unscaled gap, 0 triangles": 0.0011, // 0.02 × 0.05
  "unscaled gap, 1 triangles": 0.002,
  "unscaled gap, 2 triangles": 0.0005,
};

/** `onUse` hears the name of each threshold that a call reads. */
export function withThresholds(given, onUse = () => {}) {
  const t = (name) => (onUse(name), given[name] ?? 0);
  const centre = (ball) => ball.position ?? ball.center;
  const height = (plane, p) => dot(plane.normal, p) - plane.distance;

  function within(gap, r) {
    if (r === 0) return length(gap) <= 1e-9 + t("distance");
    const reach = r * (1 + t("share of the radius")) + t("distance");
    return dot(gap, gap) <= reach * reach + t("squared distance");
  }
  const straddles = (heights, r) =>
    Math.min(...heights) <= r + t("distance") && Math.max(...heights) >= -r - t("distance");

  function lineOf(shape) {
    const line = m.lineOf(shape);
    const isShort = line.end === 1 && dot(line.d, line.d) < t("short segment");
    return isShort ? { ...line, d: m.scale(line.d, 1e-6) } : line;
  }

  function gapBetweenLines(p, q, r) {
    const sine2 = dot(cross(p.d, q.d), cross(p.d, q.d)) / (dot(p.d, p.d) * dot(q.d, q.d));
    if (r === 0 || sine2 >= t("parallel lines")) return m.gapBetweenLines(p, q);
    const onQ = m.closestOnLine(q, p.o);
    return sub(m.closestOnLine(p, onQ), onQ);
  }

  function gapToTriangle(triangle, p) {
    const isFlat = length(m.normalOf(triangle)) < t("small triangle");
    return isFlat ? sub(p, triangle.a) : m.gapToTriangle(triangle, p);
  }

  function noAxisSeparates(a, b, extra = []) {
    const isTurned = [a, b].some((shape) => shape.kind !== "aabb");
    const kinds = [a, b].filter((shape) => shape.kind === "triangle").length;
    return [...m.candidateAxes(a, b), ...extra].every((axis) => {
      const size = length(axis);
      if (size < 1e-9) return true;
      if (isTurned && size ** 2 < t(`short axis, ${kinds} triangles`)) return true;
      const slack = isTurned ? t(`unscaled gap, ${kinds} triangles`) : 0;
      return m.gapOnAxis(a, b, axis) <= t("distance") * size + slack;
    });
  }

  const ahead = (line, time) =>
    line.end === 1
      ? time >= -t("time on a segment") && time <= 1 + t("time on a segment")
      : time >= -t("time on a ray");
  const isTooFar = (line, time) => line.end > 1 && time * t("1 / furthest time") > 1;

  function lineTriangle(line, triangle, r) {
    if (r > 0) {
      const gaps = [
        ...m.endsOf(line).map((p) => m.gapToTriangle(triangle, p)),
        ...m.sidesOf(triangle).map((side) => gapBetweenLines(line, side, r)),
      ];
      const { det, u, v, t: time } = m.pierce(line, triangle);
      const pierces = det !== 0 && Math.min(u, v, 1 - u - v, time, 1 - time) >= 0;
      return pierces || within(m.shortest(gaps), r);
    }
    const { det, u, v, t: time } = m.pierce(line, triangle);
    const slope = det / length(line.d) / length(m.normalOf(triangle));
    if (Math.abs(det) <= t("determinant") || Math.abs(slope) < t("slope")) return false;
    return Math.min(u, v, 1 - u - v) >= -t("weight") && ahead(line, time) && !isTooFar(line, time);
  }

  function lineBox(line, box, r) {
    const axes = m.storedAxes(box);
    if (r > 0) {
      const { enter, leave } = m.slabs(line, box);
      const gaps = [
        ...m.endsOf(line).map((p) => sub(p, m.closestOnBox(box, p, axes))),
        ...m.boxEdges(box, axes).map((edge) => gapBetweenLines(line, edge, r)),
      ];
      return Math.max(enter, 0) <= Math.min(leave, 1) || within(m.shortest(gaps), r);
    }
    const crossed = [0, 1, 2].filter((i) => Math.abs(dot(line.d, axes[i])) / length(line.d) > t("slope"));
    const isOutside = (i) =>
      Math.abs(dot(sub(line.o, box.center), axes[i])) > box.halfSize[i] + t("distance");
    if ([0, 1, 2].some((i) => !crossed.includes(i) && isOutside(i))) return false;
    const { enter, leave } = m.slabs(line, box, axes, crossed);
    const slack = t(line.end === 1 ? "time on a segment" : "time on a ray");
    return Math.max(enter, 0) <= Math.min(leave, line.end) + slack && !isTooFar(line, enter);
  }

  function linePlane(line, plane, r) {
    const heights = m.endsOf(line).map((p) => height(plane, p));
    if (r > 0) return straddles(heights, r);
    const slope = dot(plane.normal, line.d);
    if (Math.abs(slope) / length(line.d) <= t("slope")) return Math.abs(heights[0]) <= t("distance");
    return ahead(line, -heights[0] / slope) && !isTooFar(line, -heights[0] / slope);
  }

  function pointTriangle(p, triangle) {
    const n = m.normalOf(triangle);
    if (length(n) < t("small triangle")) return false;
    const [u, v] = m.weights(triangle, p);
    const isInPlane = Math.abs(dot(n, sub(p, triangle.a))) <= (1e-9 + t("distance")) * length(n);
    return isInPlane && Math.min(u, v, 1 - u - v) >= -t("weight");
  }

  const inPlaneAxes = (s) => m.sidesOf(s).map((side) => cross(m.normalOf(s), side.d));
  const tests = {
    "ball ball": (a, b, r) => within(sub(centre(a), centre(b)), r),
    "ball line": (a, b, r) => within(sub(centre(a), m.closestOnLine(lineOf(b), centre(a))), r),
    "ball plane": (a, b, r) => within([height(b, centre(a)), 0, 0], r),
    "ball triangle": (a, b, r) =>
      r > 0 ? within(gapToTriangle(b, a.center), r) : pointTriangle(a.position, b),
    "ball box": (a, b, r) => within(sub(centre(a), m.closestOnBox(b, centre(a), m.storedAxes(b))), r),
    "line line": (a, b, r) => within(gapBetweenLines(lineOf(a), lineOf(b), r), r),
    "line plane": (a, b, r) => linePlane(lineOf(a), b, r),
    "line triangle": (a, b, r) => lineTriangle(lineOf(a), b, r),
    "line box": (a, b, r) => lineBox(lineOf(a), b, r),
    "plane plane": (a, b) =>
      length(cross(a.normal, b.normal)) > t("slope") ||
      Math.abs(a.distance - b.distance * Math.sign(dot(a.normal, b.normal))) <= t("distance"),
    "plane triangle": (a, b) =>
      straddles(
        m.verticesOf(b).map((p) => height(a, p)),
        0,
      ),
    "plane box": (a, b) =>
      Math.abs(height(a, b.center)) <=
      m.reachOf(b, a.normal) * (1 + t("share of the radius")) + t("distance"),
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
