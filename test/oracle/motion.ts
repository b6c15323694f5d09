// What `sweep` and `manifold` promise, checked against the oracle, and the moves to try a sweep with.
import assert from "node:assert/strict";
import { contact, intersects, manifold, support, sweep } from "../../src/geometry/index.ts";
import { ACCURACY, assertUnit, gapTo } from "./contract.ts";
import { build } from "./families.ts";
import { scaleOf, truthOf } from "./oracle.ts";
import { apart, dot, moved, step } from "./randomShapes.ts";

const times = (v, k) => v.map((x) => x * k);

/** Each gives a start for `a` and a move. All but `astray` pass through the place where `a` stands. */
export const MOVES = {
  any: (random, a, b) => [a, random.pick([random.vector(2 * scaleOf(a, b)), [0, 0, 0]])],
  astray: (random, a, b) => [moved(a, random.vector(2 * scaleOf(a, b))), random.vector(2 * scaleOf(a, b))],
  arriving(random, a, b) {
    const move = times(random.pick([random.vector(), [1, 0, 0], [0, -1, 0], [1, 0, 1]]), 2 * scaleOf(a, b));
    return [moved(a, move, random.pick([-1, -0.5])), move];
  },
  bullet(random, a, b) {
    const move = random.vector(Math.min(1e14, random.magnitude(2, 5) * scaleOf(a, b)));
    return [moved(a, move, -random.between(0, 1)), move];
  },
  /** Along the plane in which they are nearest, or all but. */
  grazing(random, a, b) {
    const { normal } = contact(build(a), build(b));
    const way = random.vector(4 * scaleOf(a, b));
    const slant = random.pick([0, 0, 1, -1]) * random.magnitude(-14, -3);
    const move = step(way, normal, (slant - 1) * dot(way, normal));
    return [moved(a, move, -random.between(0, 1)), move];
  },
};

/** Returns whether the sweep hits. */
export function checkSweep(a, b, move) {
  const hit = sweep(build(a), build(b), move);
  const { intersects: meets, size } = truthOf({ ...a, move }, b);
  assert.equal(hit !== null, meets ?? hit !== null, "the verdict");
  if (intersects(build(a), build(b))) assert.equal(hit.time, 0, "they meet at the start");
  if (!hit) return false;

  const slack = ACCURACY * size;
  assertUnit(hit.normal);
  assert(hit.time >= 0 && hit.time <= 1, `time ${hit.time}`);
  assert(gapTo(b, hit.point) <= slack, "the point is off b");
  const arrived = moved(a, move, hit.time);
  if (hit.time === 0) {
    assert(truthOf({ ...a, move: [0, 0, 0] }, b).distance <= slack, "they are apart at the start");
    return true;
  }
  assert(gapTo(arrived, hit.point) <= slack, "the point is off a");
  assert(dot(hit.normal, move) >= -1e-5 * size, "the normal points against the move");
  const widened = truthOf(arrived, moved(b, hit.normal, size)).distance;
  assert(Math.abs(widened - size) <= slack, "they do not just touch, across the normal");
  const before = hit.time - (1e-5 * size) / Math.hypot(...move);
  // Only against a plane does the oracle measure how deep a path goes.
  const least = b.kind === "plane" ? -1e-14 * size : 0;
  if (before > 0)
    assert(truthOf({ ...a, move: times(move, before) }, b).distance > least, "they touch earlier");
  return true;
}

/** Returns the number of points. */
export function checkManifold(a, b) {
  const found = manifold(build(a), build(b));
  const { relation, distance, normal } = contact(build(a), build(b));
  assert.equal(found === null, relation === "separate", "manifold and contact disagree");
  if (!found) return 0;

  const slack = ACCURACY * scaleOf(a, b);
  const { points } = found;
  assert.deepEqual(found.normal, normal);
  assert(points.length >= 1 && points.length <= 4, `${points.length} points`);
  assert(Math.abs(points[0].distance - distance) <= slack, "the first point is not the deepest");
  points.forEach((each, i) => {
    assert(each.distance <= 0 && each.distance >= distance - slack, `distance ${each.distance}`);
    assert(gapTo(a, each.pointA) <= slack, "pointA is off a");
    assert(gapTo(b, each.pointB) <= slack, "pointB is off b");
    assert(
      apart(step(each.pointA, normal, each.distance), each.pointB) <= slack,
      "the points do not match the normal",
    );
    assert(
      points.slice(0, i).every((other) => apart(other.pointA, each.pointA) > 0),
      "a point is repeated",
    );
  });
  return points.length;
}

export function checkSupport(shape, direction) {
  const size = scaleOf(shape);
  const furthest = support(build(shape), direction);
  assert(gapTo(shape, furthest) <= ACCURACY * size, "the support point is off the shape");
  const level = dot(furthest, direction) / Math.hypot(...direction);
  const beyond = truthOf({ kind: "plane", normal: direction, distance: level + size }, shape).distance;
  assert(Math.abs(beyond - size) <= ACCURACY * size, "the shape reaches further");
}
