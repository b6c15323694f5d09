// A right test for all 55 pairs, with a threshold at each place where people put one. All are 0 unless given.
import { furthest, nearestPart, pointsOf } from "./convex.ts";
import * as m from "./maths.ts";
import { FORMS } from "./textbook.ts";

const { cross, dot, length, sub } = m;

/** For each threshold, a value just past the greatest that is right for any pair, given the limits in fairness.ts. */
export const TOO_GENEROUS = {
  distance: 0.0205,
  "squared distance": 0.0045, // 0.12² − 0.1², for two of the least radii
  "share of the radius": 0.0021, // 0.02 in 10
  "short segment": 0.064, // 0.25²
  "small triangle": 0.064,
  slope: 0.051,
  "unscaled slope": 0.051,
  "parallel lines": 0.0052, // a sine of 0.05 to each of two faces, squared
  "unscaled parallel lines": 0.00041, // 0.02²
  weight: 0.0006, // 0.02 in 20, shared by two weights at a corner
  determinant: 0.0042, // twice the area of the least triangle round a circle of radius 0.02
  "time on a ray": 0.0205,
  "time on a segment": 0.0011,
  "1 / furthest time": 1 / 3000,
  "short axis, 0 triangles": 0.0026, // 0.05²
  "short axis, 1 triangles": 0.0006, // the normal of the least triangle, 0.49 by 0.049
  "short axis, 2 triangles": 0.000037, // that normal across a side of 0.25
  "short edge axis, 1 triangles": 0.00165, // (0.02 at each end)²
  "short edge axis, 2 triangles": 0.00001, // (0.25 × 0.25 × 0.05)²
  "added to each cosine": 0.000027, // 0.02 × 0.05 over four half sizes of 10
  "unscaled gap, 0 triangles": 0.0011, // 0.02 × 0.05
  "unscaled gap, 1 triangles": 0.0005, // 0.02 × 0.49 × 0.049
  "unscaled gap, 2 triangles": 0.000027,
  progress: 0.0205,
  "share of progress": 0.0021,
  "unscaled progress": 0.00105, // 0.02 × 0.05
  "1 / rounds": 1 / 9.9, // a limit of 10: some scenes take more
};

/** `onUse` hears the name of each threshold that a call reads. `start` gives GJK's first direction. */
export function withThresholds(given, { onUse = () => {}, start = (_a, _b) => m.XYZ[0] } = {}) {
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
    const area2 = dot(cross(p.d, q.d), cross(p.d, q.d));
    const sine2 = area2 / (dot(p.d, p.d) * dot(q.d, q.d));
    if (r === 0 || (sine2 >= t("parallel lines") && area2 >= t("unscaled parallel lines")))
      return m.gapBetweenLines(p, q);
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
    const candidates = m.candidateAxes(a, b);
    const faces = candidates.length - 9;
    // The axes that lie in a triangle's plane are needed only when the planes are one.
    const skipsEdges = kinds > 0 && t(`short edge axis, ${kinds} triangles`) > 0;
    const needsExtra = !skipsEdges || length(cross(candidates[0], candidates[1])) < 1e-9;
    return [...candidates, ...(needsExtra ? extra : [])].every((axis, i) => {
      const size = length(axis);
      if (size < 1e-9) return true;
      if (!isTurned) return m.gapOnAxis(a, b, axis) <= t("distance") * size;
      if (size ** 2 < t(`short axis, ${kinds} triangles`)) return true;
      const isOfEdges = i >= faces && i < candidates.length;
      if (kinds > 0 && isOfEdges && size ** 2 < t(`short edge axis, ${kinds} triangles`)) return true;
      const padding = kinds === 0 ? t("added to each cosine") * paddedSizes(a, b, i) : 0;
      const slack = t("distance") * size + t(`unscaled gap, ${kinds} triangles`) + padding;
      return m.gapOnAxis(a, b, axis) <= slack;
    });
  }

  /** The half sizes that the matrix form of the test multiplies by a cosine, on axis `i` of the 15. */
  function paddedSizes(a, b, i) {
    const total = (box, but) => box.halfSize.reduce((sum, half, k) => (k === but ? sum : sum + half), 0);
    return i < 6 ? total(i < 3 ? b : a) : total(a, Math.floor(i / 3) - 2) + total(b, i % 3);
  }

  const isParallel = (line, slope) =>
    Math.abs(slope) / length(line.d) <= t("slope") || Math.abs(slope) <= t("unscaled slope");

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
    const crossed = [0, 1, 2].filter((i) => !isParallel(line, dot(line.d, axes[i])));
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
    if (isParallel(line, slope)) return Math.abs(heights[0]) <= t("distance");
    return ahead(line, -heights[0] / slope) && !isTooFar(line, -heights[0] / slope);
  }

  function pointTriangle(p, triangle) {
    const n = m.normalOf(triangle);
    if (length(n) < t("small triangle")) return false;
    const [u, v] = m.weights(triangle, p);
    const isInPlane = Math.abs(dot(n, sub(p, triangle.a))) <= (1e-9 + t("distance")) * length(n);
    return isInPlane && Math.min(u, v, 1 - u - v) >= -t("weight");
  }

  function gjk(a, b, r) {
    const [A, B] = [pointsOf(a, b), pointsOf(b, a)];
    const support = (v) => sub(furthest(A, m.scale(v, -1)), furthest(B, v));
    let { part, v } = nearestPart([support(start(a, b))]);
    for (let round = 0; !within(v, r); round++) {
      const w = support(v);
      const gain = dot(v, sub(v, w)) / length(v);
      // Without a radius v can be as short as it likes, so no unscaled threshold is right.
      const rounded = r && t("unscaled progress") / length(v) + t("share of progress") * length(v);
      if (gain <= 1e-7 + t("progress") + rounded || round * t("1 / rounds") >= 1 || round > 100) return false;
      ({ part, v } = nearestPart([...part, w]));
    }
    return true;
  }

  const inPlaneAxes = (s) => m.sidesOf(s).map((side) => cross(m.normalOf(s), side.d));
  const tests = {
    "ball ball": (a, b, r) => within(sub(centre(a), centre(b)), r),
    "ball line": (a, b, r) => within(sub(centre(a), m.closestOnLine(lineOf(b), centre(a))), r),
    "ball plane": (a, b, r) => within([height(b, centre(a)), 0, 0], r),
    "ball triangle": (a, b, r) =>
      r > 0 ? within(gapToTriangle(b, a.center), r) : pointTriangle(centre(a), b),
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
    "plane hull": (a, b) =>
      straddles(
        pointsOf(b).map((p) => height(a, p)),
        0,
      ),
  };

  return (a, b) => {
    const r = (a.radius ?? 0) + (b.radius ?? 0);
    const inOrder = tests[`${FORMS[a.kind]} ${FORMS[b.kind]}`];
    return inOrder ? inOrder(a, b, r) : (tests[`${FORMS[b.kind]} ${FORMS[a.kind]}`] ?? gjk)(b, a, r);
  };
}
