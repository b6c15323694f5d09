// The true signed distance of two shapes, from their fields as typed. It shares no code with the library.
import {
  denominatorOf,
  greatest,
  inner,
  least,
  minus,
  onGrid,
  outer,
  overRoot,
  plus,
  proportional,
  ratio,
  times,
} from "./exact.ts";
import { squaredHullDistance } from "./hullDistance.ts";

const UNITLESS = ["kind", "normal", "direction", "quaternion"];
const lengthsOf = (shape) =>
  Object.entries(shape).flatMap(([name, value]) => (UNITLESS.includes(name) ? [] : [value].flat(2)));

/** The L of the accuracy contract. */
export const scaleOf = (...shapes) => Math.max(...shapes.flatMap(lengthsOf).map(Math.abs));

/** A box's or a hull's axes, each `over` times too long: q v q* for a quaternion of any length. */
function turnOf({ quaternion = [0, 0, 0, 1] }) {
  const [x, y, z, w] = proportional(quaternion);
  const q = [x, y, z];
  const turn = (v) =>
    plus(plus(times(v, w * w - inner(q, q)), times(q, 2n * inner(q, v))), times(outer(q, v), 2n * w));
  return {
    axes: [
      [1n, 0n, 0n],
      [0n, 1n, 0n],
      [0n, 0n, 1n],
    ].map(turn),
    over: w * w + inner(q, q),
  };
}

/** Any two corners may be joined by an edge. */
const between = (corners) => ({
  corners,
  edges: corners.flatMap((p, i) => corners.slice(0, i).map((q) => minus(p, q))),
});

/**
 * The corners and edge directions of a shape without its radius. A ray ends `rayLength` or more away. A shape with
 * a `move` is all the space that it passes through; of that only gaps are measured, and an overlap counts as 0.
 */
function hullOf(shape, grid, rayLength) {
  const at = (name) => (shape[name] ?? [0, 0, 0]).map((x) => onGrid(x, grid));
  if (shape.move) {
    const { corners } = hullOf({ ...shape, move: undefined }, grid, rayLength);
    return { corners: [...corners, ...corners.map((p) => plus(p, at("move")))], edges: null };
  }
  if (shape.points) {
    const { axes, over } = turnOf(shape);
    const place = (p) =>
      p.reduce((sum, x, i) => plus(sum, times(axes[i], onGrid(x, grid) / over)), at("position"));
    return between(shape.points.map(place));
  }
  if (shape.kind === "ray") {
    const direction = proportional(shape.direction);
    const steps = rayLength / greatest(direction.map((x) => (x < 0n ? -x : x))) + 1n;
    return { corners: [at("origin"), plus(at("origin"), times(direction, steps))], edges: [direction] };
  }
  if (shape.halfSize) {
    const { axes, over } = turnOf(shape);
    const arms = at("halfSize").map((half, i) => times(axes[i], half / over));
    const corners = arms.reduce(
      (all, arm) => all.flatMap((p) => [plus(p, arm), minus(p, arm)]),
      [at("center")],
    );
    return { corners, edges: axes };
  }
  return between(
    ["position", "center", "start", "end", "a", "b", "c"].filter((name) => name in shape).map(at),
  );
}

/** Every face of the set of differences is spanned by two edges, so the shortest way out crosses two. */
function depthOf(a, b, grid) {
  if (!a.edges || !b.edges) return 0;
  const edges = [...a.edges, ...b.edges];
  const normals = edges
    .flatMap((e, i) => edges.slice(0, i).map((f) => outer(e, f)))
    .filter((n) => inner(n, n) > 0n);
  const depths = normals.map((n) => {
    const [onA, onB] = [a, b].map(({ corners }) => corners.map((p) => inner(p, n)));
    return overRoot(
      least([greatest(onA) - least(onB), greatest(onB) - least(onA)]),
      inner(n, n) * grid * grid,
    );
  });
  return depths.length > 0 ? least(depths) : 0;
}

/** The sine of the angle by which two unbounded shapes are off parallel. */
function tiltOf(a, b) {
  const [u, v] = [a, b].map((shape) => proportional(shape.normal ?? shape.direction));
  const off = a.kind === b.kind ? inner(outer(u, v), outer(u, v)) : inner(u, v) ** 2n;
  return Math.sqrt(ratio(off, inner(u, u) * inner(v, v)));
}

function distanceToPlane(plane, shape, grid, parallel) {
  const normal = proportional(plane.normal);
  if (shape.kind === "plane") {
    const sign = inner(normal, proportional(shape.normal)) < 0n ? -1 : 1;
    return parallel ? Math.abs(plane.distance - sign * shape.distance) : -Infinity;
  }
  const heights = hullOf(shape, grid, 0n).corners.map(
    (p) => overRoot(inner(p, normal), inner(normal, normal) * grid * grid) - plane.distance,
  );
  if (shape.kind !== "ray") return Math.max(least(heights), -greatest(heights));
  if (parallel) return Math.abs(heights[0]);
  return inner(normal, proportional(shape.direction)) > 0n ? heights[0] : -heights[0];
}

/** How far off two rays' lines are closest, where that is ahead of both; otherwise 0. */
function meetingOf(a, b, grid) {
  const [p, q] = [a, b].map((ray) => hullOf(ray, grid, 0n));
  const normal = outer(p.edges[0], q.edges[0]);
  const [s, t] = [q, p].map(({ edges }) => inner(outer(minus(q.corners[0], p.corners[0]), edges[0]), normal));
  return s > 0n && t > 0n
    ? Math.sqrt(ratio(s * s * inner(p.edges[0], p.edges[0]), (inner(normal, normal) * grid) ** 2n))
    : 0;
}

/**
 * `{ distance, size, intersects }`. Where the accuracy contract allows either verdict, `intersects` is
 * `null`, and where it leaves open whether two unbounded shapes are parallel, so is `distance`.
 */
export function truthOf(a, b) {
  if (b.kind === "plane" && a.kind !== "plane") return truthOf(b, a);
  let size = scaleOf(a, b);
  const tilt = [a, b].every(({ kind }) => kind === "ray" || kind === "plane") ? tiltOf(a, b) : 1;
  if (tilt > 1e-14 && tilt <= 1e-9) return { distance: null, size, intersects: null };
  const parallel = tilt <= 1e-14;

  // The last factor makes the grid fine enough to cut a ray near any length.
  const grid =
    (denominatorOf([...lengthsOf(a), ...lengthsOf(b)]) * turnOf(a).over * turnOf(b).over) <<
    (parallel ? 256n : 0n);
  let distance;
  if (a.kind === "plane") distance = distanceToPlane(a, b, grid, parallel);
  else {
    const rayLength = onGrid(size, grid) * (parallel ? 10n : 10n ** 12n);
    const [hullA, hullB] = [a, b].map((shape) => hullOf(shape, grid, rayLength));
    const [squared, over] = squaredHullDistance(hullA.corners, hullB.corners);
    distance = squared > 0n ? Math.sqrt(ratio(squared, over * grid * grid)) : -depthOf(hullA, hullB, grid);
    if (a.kind === "ray" && b.kind === "ray" && !parallel) size = Math.max(size, meetingOf(a, b, grid));
  }
  distance -= (a.radius ?? 0) + (b.radius ?? 0);
  return {
    distance,
    size,
    intersects: distance <= 1e-14 * size ? true : distance > 1e-9 * size ? false : null,
  };
}
