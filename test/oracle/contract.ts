// What each query promises, checked against the oracle. Each check throws at the first broken promise.
import assert from "node:assert/strict";
import {
  closestPoint,
  contact,
  intersects,
  point,
  raycast,
  separatingAxes,
} from "../../src/geometry/index.ts";
import { build } from "./families.ts";
import { scaleOf, truthOf } from "./oracle.ts";
import { apart, dot, moved, step } from "./randomShapes.ts";

export const ACCURACY = 1e-9;
/** Where a ray grazes a surface, its first hit moves with the square root of the tolerance. */
const FIRST_HIT_ACCURACY = 1e-5;

const unbounded = ({ kind }) => kind === "ray" || kind === "plane";
/** Zero or less inside. The `move` saves the oracle from measuring how deep. */
export const gapTo = (shape, position) =>
  truthOf({ kind: "point", position, move: [0, 0, 0] }, shape).distance;
export const assertUnit = (v) => assert(Math.abs(Math.hypot(...v) - 1) < 1e-12, `${v} is not a unit vector`);

function checkVerdict(a, b, truth) {
  const verdict = intersects(build(a), build(b));
  assert.equal(verdict, truth.intersects ?? verdict, "intersects");
  assert.equal(verdict, intersects(build(b), build(a)), "intersects depends on the order");
  assert.equal(
    verdict,
    contact(build(a), build(b)).relation !== "separate",
    "intersects and contact disagree",
  );
}

function checkContact(a, b, truth) {
  const { relation, distance, normal, pointA, pointB } = contact(build(a), build(b));
  assertUnit(normal);
  assert([...pointA, ...pointB].every(Number.isFinite) && !Number.isNaN(distance), "not a number");
  if (truth.distance === null) return;

  const { size } = truth;
  const slack = ACCURACY * Math.max(size, ...pointA.map(Math.abs));
  assert(
    distance === truth.distance || Math.abs(distance - truth.distance) <= ACCURACY * size,
    `distance ${distance}`,
  );
  if (Math.abs(truth.distance) <= 1e-14 * size) assert.equal(relation, "touching");
  if (truth.distance < -ACCURACY * size) assert.equal(relation, "overlapping");
  assert(gapTo(a, pointA) <= slack, "pointA is off a");
  assert(gapTo(b, pointB) <= slack, "pointB is off b");
  assert(
    apart(step(pointA, normal, distance === -Infinity ? 0 : distance), pointB) <= slack,
    "the points do not match the normal",
  );
  if (unbounded(a) && unbounded(b)) return;
  const widened = truthOf(a, moved(b, normal, size - distance)).distance;
  assert(Math.abs(widened - size) <= 1e-6 * size, "the normal does not part the shapes at full rate");
}

function checkClosestPoint(a, b, truth) {
  if (a.kind !== "point") return;
  const closest = closestPoint(build(b), a.position);
  assert(
    Math.abs(apart(closest, a.position) - Math.max(0, truth.distance)) <= ACCURACY * truth.size,
    "not the closest point",
  );
  assert(gapTo(b, closest) <= ACCURACY * truth.size, "the closest point is off the shape");
}

function checkRaycast(a, b) {
  if (a.kind !== "ray") return;
  const ray = build(a);
  const hit = raycast(ray, build(b));
  assert.equal(hit !== null, intersects(ray, build(b)), "raycast and intersects disagree");
  if (!hit) return;

  const size = Math.max(scaleOf(a, b), hit.distance);
  assertUnit(hit.normal);
  assert(hit.distance >= 0 && dot(hit.normal, ray.direction) <= 1e-9, "the hit faces the wrong way");
  assert(
    apart(step(ray.origin, ray.direction, hit.distance), hit.point) <= ACCURACY * size,
    "the hit is off the ray",
  );
  assert(gapTo(b, hit.point) <= ACCURACY * size, "the hit is off the shape");
  assert(intersects(point({ position: hit.point }), build(b)), "the hit does not meet the shape");
  if (b.kind === "triangle") {
    const blend = [0, 1, 2].map((i) => dot(hit.barycentric, [b.a[i], b.b[i], b.c[i]]));
    assert(apart(blend, hit.point) <= ACCURACY * size, "the weights do not give the hit");
  }
  const before = hit.distance - FIRST_HIT_ACCURACY * size;
  if (before <= 0) return;
  const approach = { kind: "segment", start: ray.origin, end: step(ray.origin, ray.direction, before) };
  assert(truthOf(approach, b).distance > -1e-14 * size, "the ray is inside before its first hit");
  assert(gapTo(b, step(hit.point, hit.normal, 1e-3 * size)) > 0, "the normal points inwards");
}

function checkAxes(a, b, truth) {
  if (![a, b].every((shape) => shape.halfSize || shape.kind === "triangle")) return;
  const widest = Math.max(...separatingAxes(build(a), build(b)).map(({ gap }) => gap ?? -Infinity));
  assert(widest <= truth.distance + ACCURACY * truth.size, "an axis shows more than the distance");
  if (!a.halfSize && !b.halfSize) return;
  if (truth.intersects === false) assert(widest > 0, "no axis separates");
  if (truth.distance < 0)
    assert(widest >= truth.distance - ACCURACY * truth.size, "no axis shows the way out");
}

/** Holds every query to the contract for one pair of shapes, in both orders. Returns the truth. */
export function checkPair(a, b) {
  const truth = truthOf(a, b);
  for (const check of [checkVerdict, checkContact, checkClosestPoint, checkRaycast, checkAxes]) {
    check(a, b, truth);
    check(b, a, truth);
  }
  return truth;
}
