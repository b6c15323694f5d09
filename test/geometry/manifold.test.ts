import { expect, test } from "vitest";
import {
  aabb,
  capsule,
  hull,
  manifold,
  manifolds,
  obb,
  ShapeError,
  sphere,
} from "../../src/geometry/index.ts";
import { CLOUDS, CUBE_POINTS } from "./clouds.ts";
import { aim, cube, edgeOnEdge, expectNear, level, tri } from "./support.ts";

const box = (center, rotation = [0, 0, 0], halfSize = [1, 1, 1]) => obb({ center, halfSize, rotation });
const pill = (start, end) => capsule({ start, end, radius: 0.5 });
const rounded = (numbers) => numbers.map((x) => Math.round(x * 1e9) / 1e9 + 0).join(" ");

/** Each point as x and z, and its distance. */
const seenFromAbove = ({ points }) =>
  points.map(({ pointA, distance }) => rounded([pointA[0], pointA[2], distance])).sort();

test.each([
  ["a box resting on a box", cube, box([1, 2, 0.5]), ["0 -0.5 0", "0 1 0", "1 -0.5 0", "1 1 0"]],
  [
    "a hull sunk in a box",
    cube,
    hull({ points: CUBE_POINTS, position: [1, 1.9, 0] }),
    ["0 -1 -0.1", "0 1 -0.1", "1 -1 -0.1", "1 1 -0.1"],
  ],
  ["a box sunk in a plane", level(-0.75), cube, ["-1 -1 -0.25", "-1 1 -0.25", "1 -1 -0.25", "1 1 -0.25"]],
  [
    "a box on its edge, over the rim",
    cube,
    box([0, 1 + Math.SQRT2, 1], [0, 0, Math.PI / 4]),
    ["0 0 0", "0 1 0"],
  ],
  ["a capsule lying over a box", cube, pill([-3, 1.4, 0], [0.5, 1.4, 0]), ["-1 0 -0.1", "0.5 0 -0.1"]],
  ["a slanted capsule in a plane", level(0), pill([0, 0.25, 0], [2, 0.4, 0]), ["0 0 -0.25", "2 0 -0.1"]],
  [
    "capsules side by side",
    pill([0, 0, 0], [2, 0, 0]),
    pill([1, 0.9, 0], [3, 0.9, 0]),
    ["1 0 -0.1", "2 0 -0.1"],
  ],
  ["crossed capsules", pill([-1, 0, 0], [1, 0, 0]), pill([0, 0.9, -1], [0, 0.9, 1]), ["0 0 -0.1"]],
  ["a ball on a box", cube, sphere({ center: [0.5, 1.75, 0], radius: 1 }), ["0.5 0 -0.25"]],
  ["a triangle lying on a box", cube, tri([0, 1, 0], [1, 1, 0], [0, 1, 1]), ["0 0 0", "0 1 0", "1 0 0"]],
  [
    "a triangle standing in a box",
    cube,
    tri([-0.5, 0.9, 0], [0.5, 0.95, 0], [0, 3, 0]),
    ["-0.5 0 -0.1", "0.5 0 -0.05"],
  ],
])("%s", (_name, a, b, expected) => {
  for (const [found, up] of [
    [manifold(a, b), 1],
    [manifold(b, a), -1],
  ]) {
    expectNear(found.normal, [0, up, 0]);
    expect(seenFromAbove(found)).toEqual(expected.toSorted());
  }
});

test("a slightly tilted box has its own depth at each corner, the deepest first", () => {
  const tilt = 0.01;
  const { points } = manifold(aabb({ halfSize: [5, 1, 5] }), box([0, 1.9, 0], [0, 0, tilt]));
  const [low, high] = [-1, 1].map((side) => 0.9 - Math.cos(tilt) + side * Math.sin(tilt));
  expectNear(points[0].distance, low);
  expectNear(
    points.map(({ distance }) => distance).sort((p, q) => p - q),
    [low, low, high, high],
  );
});

test("crossed edges meet in one point", () => {
  expect(manifold(edgeOnEdge[0], obb({ ...edgeOnEdge[1], center: [2.7, 0, 0] })).points).toHaveLength(1);
});

/** Positive where the points run anticlockwise about y. */
const areaOf = ({ points }) =>
  points.reduce((sum, { pointA: p }, i) => {
    const q = points[(i + 1) % points.length].pointA;
    return sum + (p[2] * q[0] - p[0] * q[2]) / 2;
  }, 0);

test("of a patch with many corners, the four that are kept span the largest square", () => {
  expectNear(areaOf(manifold(cube, box([0, 1.9, 0], [0, Math.PI / 4, 0]))), 8 - 4 * Math.SQRT2);
  const drum = hull({ points: CLOUDS.cylinder(null, 2000) });
  expectNear(areaOf(manifold(drum, hull({ ...drum, position: [0, 2, 0] }))), 2, 1);
});

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const arc = (count, turn, radius, y) =>
  times(count, (i) => [radius * Math.cos((turn * i) / count), y, radius * Math.sin((turn * i) / count)]);

test("a box is held by its four corners anywhere on a desk with one finely rounded corner", () => {
  const rim = [
    ...arc(64, Math.PI / 2, 0.2, 0).map(([x, , z]) => [x + 0.8, z + 0.8]),
    [-1, 1],
    [-1, -1],
    [1, -1],
  ];
  const desk = hull({ points: rim.flatMap(([x, z]) => [0, -0.1].map((y) => [x, y, z])) });
  for (let i = 0; i < 225; i++) {
    const center = [(i % 15) / 10 - 0.7, 0.095, Math.floor(i / 15) / 10 - 0.7];
    expectNear(areaOf(manifold(desk, aabb({ center, halfSize: [0.1, 0.1, 0.1] }))), 0.04);
  }
});

test.each([48, 2000])("a cone of %i sides stands on the whole of its small end", (sides) => {
  const points = [...arc(sides, 2 * Math.PI, 0.1, 0), ...arc(sides, 2 * Math.PI, 1, 1)];
  const cone = hull({ points, position: [0, 0.995, 0], rotation: [0, 0, 1e-4] });
  for (const floor of [cube, level(1)]) expectNear(areaOf(manifold(floor, cone)), 0.02, 4);
});

test("a margin takes in the points that are that near, with their gaps", () => {
  const tilted = box([0, 2.02, 0], [0, 0, 0.01]);
  const [low, high] = [-1, 1].map((side) => 1.02 - Math.cos(0.01) + side * Math.sin(0.01));
  for (const floor of [aabb({ halfSize: [5, 1, 5] }), level(1)]) {
    const gaps = (margin) =>
      manifolds(floor, tilted, { margin }).map(({ points }) =>
        points.map(({ distance }) => distance).sort((p, q) => p - q),
      );
    expect(gaps(0.01)).toEqual([]);
    expectNear(gaps(0.02), [[low, low]]);
    expectNear(gaps(0.04), [[low, low, high, high]]);
  }
  expect(() => manifold(cube, cube, { margin: -1 })).toThrow("manifold: margin must not be negative");
  expect(() => manifolds(cube, cube, 0.1)).toThrow("manifolds: options must be an object");
});

test("shapes that are apart have none, and a ray or two planes are refused", () => {
  expect([manifold(cube, box([0, 2.001, 0])), manifold(level(2), cube)]).toEqual([null, null]);
  expect(() => manifold(cube, aim([0, 0, 0], [1, 0, 0]))).toThrow(ShapeError);
  expect(() => manifold(level(0), level(0))).toThrow("manifold: b must be made by point()");
});
