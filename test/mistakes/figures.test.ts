// Each figure and claim in the chapter's prose.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  aabb,
  capsule,
  hull,
  intersects,
  obb,
  plane,
  point,
  ray,
  sphere,
  triangle,
} from "../../src/geometry/index.ts";
import { add, cross, length } from "../../src/geometry/vector.ts";
import { boxes } from "../../stories/mistakes/code/touching.ts";
import { boxAround } from "../../stories/mistakes/exhibits/spheres.ts";
import { randomFrom } from "../oracle/randomShapes.ts";
import { EXHIBITS, pairOf } from "./exhibits.ts";

const page = readFileSync(new URL("../../stories/mistakes/classic-mistakes.mdx", import.meta.url), "utf8");
const faulty = (name) => EXHIBITS[name].code.faulty;
const { between } = randomFrom(11);
const within = (reach) => between(-reach, reach);

/** A point drawn uniformly from a ball, in any number of dimensions. */
function inBall(dimensions, radius) {
  const p = Array.from({ length: dimensions }, () => within(radius));
  return Math.hypot(...p) <= radius ? p : inBall(dimensions, radius);
}

test.each([
  ["two cubes", [1, 1, 1]],
  ["two rods", [10, 1, 1]],
])("the share of false hits that six axes give for %s is as the page says", (name, halfSize) => {
  const [, quoted] = new RegExp(`about (\\d+)%[^%]*for ${name}`).exec(page);
  const a = obb({ halfSize });
  // The test can call a hit only where A's own three axes show no gap, and this region holds all of that.
  const region = halfSize.map((half) => half + Math.hypot(...halfSize));
  let [hits, falseHits] = [0, 0];
  while (hits < 20_000) {
    const b = obb({ halfSize, center: region.map(within), quaternion: inBall(4, 1) });
    if (!faulty("ownEdges")(a, b)) continue;
    hits++;
    if (!intersects(a, b)) falseHits++;
  }
  expect(Math.abs((100 * falseHits) / hits - Number(quoted))).toBeLessThan(1);
});

test("upright boxes hide the missing edge axes, always trip the normalised zero, and always hit themselves", () => {
  const upright = () => obb({ center: inBall(3, 2), halfSize: [1, 0.5, 0.3], rotation: [0, within(3), 0] });
  const pairs = Array.from({ length: 2000 }, () => [upright(), upright()]);
  const truths = pairs.map((pair) => intersects(...pair));
  expect(new Set(truths).size).toBe(2);
  expect(pairs.map((pair) => faulty("ownEdges")(...pair))).toEqual(truths);
  expect(pairs.some((pair) => faulty("zeroAxis")(...pair))).toBe(false);
  expect(pairs.every((pair) => faulty("sameBoxTwice")(...pair))).toBe(true);
});

test("the slightest tilt hides the normalised zero", () => {
  const [a, b] = pairOf(EXHIBITS.zeroAxis);
  expect(faulty("zeroAxis")(a, obb({ ...b, rotation: [0.001, 0.6, 0] }))).toBe(true);
});

test("the boxes around the touching spheres hit", () => {
  expect(boxes(...pairOf(EXHIBITS.touching).map(boxAround))).toBe(true);
});

test("rounding leaves the parallel normals about 1e-16 apart", () => {
  const [a, b] = pairOf(EXHIBITS.parallelPlanes);
  expect(Math.round(Math.log10(length(cross(a.normal, b.normal))))).toBe(-16);
});

test("the wrong sign tests against the mirrored plane", () => {
  for (let i = 0; i < 500; i++) {
    const [ball, normal, d] = [sphere({ center: inBall(3, 2), radius: 0.7 }), inBall(3, 1), within(2)];
    const [real, mirrored] = [d, -d].map((distance) => plane({ normal, distance }));
    expect(faulty("planeSign")(ball, real)).toBe(intersects(ball, mirrored));
  }
});

const corner = (side) => triangle({ a: [0, 0, 0], b: [side, 0, 0], c: [0, side, 0] });
const downAt = (x, y) => ray({ origin: [x, y, 1], direction: [0, 0, -1] });

test("one normal accepts the two quoted points, and the whole line through b and c", () => {
  const accepts = (position) => faulty("beyondAnEdge")(point({ position }), corner(1));
  expect(
    [
      [2, -1, 0],
      [0.25, 0.25, 0.1],
      [-99, 100, 0],
      [2, -0.75, 0],
    ].map(accepts),
  ).toEqual([true, true, true, false]);
});

test("zero weights accept the whole plane, and no sum accepts just the parallelogram", () => {
  for (let i = 0; i < 500; i++) {
    const [x, y] = [within(2), within(2)];
    expect(faulty("zeroWeights")(downAt(x, y), corner(1))).toBe(true);
    expect(faulty("noSum")(downAt(x, y), corner(1))).toBe(Math.min(x, y) >= 0 && Math.max(x, y) <= 1);
  }
});

test("the fixed epsilon loses right triangles with sides under 0.001", () => {
  const hits = (side) => faulty("fixedEpsilon")(downAt(side / 4, side / 4), corner(side));
  expect([0.0008, 0.00099, 0.00101].map(hits)).toEqual([false, false, true]);
});

test("a step no longer than the ball's width plus the wall's is always found, and a longer one may not be", () => {
  const wall = aabb({ halfSize: [0.1, 2, 2] });
  const found = (x, step) =>
    faulty("frameEnds")(capsule({ start: [x, 0, 0], end: [x + step, 0, 0], radius: 0.4 }), wall);
  for (let i = 0; i < 100; i++) expect(found(between(-1, 0), 1)).toBe(true);
  expect(found(-0.51, 1.02)).toBe(false);
});

test.each([1, 2, 3])("the square box reaches √%d radii from a face, an edge or a corner", (axes) => {
  const hits = (distance) => {
    const at = [0, 1, 2].map((i) => (i < axes ? 1 + distance / Math.sqrt(axes) : 0));
    return faulty("squareCorners")(capsule({ start: at, end: at, radius: 1 }), aabb({ halfSize: [1, 1, 1] }));
  };
  expect([0.99, 1.01].map((share) => hits(share * Math.sqrt(axes)))).toEqual([true, false]);
});

test("the loop with no test of progress hangs just where the octahedra meet in line along x", () => {
  const [a, b] = pairOf(EXHIBITS.noProgress);
  const places = Array.from({ length: 21 }, (_, i) => (i - 10) / 4);
  for (const [x, y, z] of places.flatMap((x) => places.flatMap((y) => places.map((z) => [x, y, z])))) {
    const moved = hull({ ...b, position: add(a.position, [x, y, z]) });
    const hangs = faulty("noProgress")(a, moved) !== intersects(a, moved);
    expect(hangs, String([x, y, z])).toBe(y === 0 && z === 0 && Math.abs(x) <= 2);
  }
});
