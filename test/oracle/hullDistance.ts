import { determinant, inner, minus, plus, times } from "./exact.ts";

/** The origin's foot on the span of 1 to 4 points, as `at / over`; `null` unless it is strictly between them. */
function footAmong(points) {
  const [first, ...others] = points;
  const edges = others.map((p) => minus(p, first));
  const gram = edges.map((e) => edges.map((f) => inner(e, f)));
  const over = determinant(gram);
  const weights = edges.map((_, i) =>
    determinant(gram.map((row, j) => row.with(i, -inner(edges[j], first)))),
  );
  if (weights.some((w) => w <= 0n) || weights.reduce((sum, w) => sum + w, 0n) >= over) return null;
  return {
    points,
    over,
    at: edges.reduce((sum, e, i) => plus(sum, times(e, weights[i])), times(first, over)),
  };
}

const improves = (p, { at, over }) => inner(p, at) * over < inner(at, at);
const subsets = (items) => items.reduce((all, item) => [...all, ...all.map((some) => [...some, item])], [[]]);

function extreme(points, direction, sign) {
  const heights = points.map((p) => sign * inner(p, direction));
  return points[heights.reduce((best, height, i) => (height > heights[best] ? i : best), 0)];
}

/**
 * The squared distance between the convex hulls of two sets of integer points, as a fraction. This is
 * Gilbert, Johnson and Keerthi's descent, which the library does not use; with no rounding it ends exactly.
 */
export function squaredHullDistance(pointsA, pointsB) {
  let foot = footAmong([minus(pointsB[0], pointsA[0])]);
  for (;;) {
    const next = minus(extreme(pointsB, foot.at, -1n), extreme(pointsA, foot.at, 1n));
    if (!improves(next, foot)) return [inner(foot.at, foot.at), foot.over * foot.over];
    const { points } = foot;
    for (const some of subsets(points)) {
      foot = footAmong([next, ...some]);
      if (foot && !points.some((p) => improves(p, foot))) break;
    }
  }
}
