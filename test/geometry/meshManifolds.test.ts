// A longer run:  SEED=2 ROUNDS=100 npm run test:node -- test/geometry/meshManifolds
import { BoxGeometry, IcosahedronGeometry } from "three";
import { describe, expect, test } from "vitest";
import * as geometry from "../../src/geometry/index.ts";
import { makeShape } from "../../src/geometry/makeShape.ts";
import { along, distance, negate } from "../../src/geometry/vector.ts";
import { BOUNDED, randomFrom, shapeFrom, turned } from "../oracle/randomShapes.ts";
import { expectNear, level } from "./support.ts";

const { aabb, capsule, closestPoint, contact, hull, manifold, manifolds, obb, sphere, sweep, triangleMesh } =
  geometry;

const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = Number(process.env.ROUNDS ?? 10);
const UP = [0, 1, 0];
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** The corners of n × n cells, with no indices. `at` takes two numbers from −1 to 1. */
const sheet = (n, at, has = () => true) =>
  times(n * n, (cell) => {
    const place = (i, j) => [(2 * ((cell % n) + i)) / n - 1, (2 * (Math.floor(cell / n) + j)) / n - 1];
    const corner = (i, j) => at(...place(i, j));
    if (!has(...place(0.5, 0.5))) return [];
    return [corner(0, 0), corner(0, 1), corner(1, 0), corner(1, 0), corner(0, 1), corner(1, 1)];
  }).flat();
const ground = (x, z) => [x, 0, z];
const floor = (n, pose) => triangleMesh({ vertices: sheet(n, ground), ...pose });
const fromThree = ({ attributes, index }) =>
  triangleMesh({ vertices: attributes.position.array, indices: index?.array });

const post = aabb({ center: [0.03, 0.55, 0.01], halfSize: [0.12, 1, 0.12] });
const summary = (found) => found.map(({ normal, points }) => [...normal, points[0].distance, points.length]);

function* shapes(size = 1) {
  const random = randomFrom(SEED);
  for (let round = 0; round < ROUNDS; round++) {
    const number = () =>
      size * (round % 2 ? Math.round(random.between(-5, 5)) / 4 : random.between(-1.2, 1.2));
    for (const kind of BOUNDED)
      yield makeShape(
        kind,
        shapeFrom(kind, number, () => size * random.between(0.1, 1)),
      );
  }
}

/** Checks what every manifold promises, in both orders. */
function checked(mesh, shape, margin = 0) {
  const found = manifolds(mesh, shape, { margin });
  const between = contact(mesh, shape);
  expect(found.length > 0).toBe(between.distance <= margin);
  for (const { normal, points } of found) {
    expect(points.length).toBeLessThanOrEqual(4);
    for (const { pointA, pointB, distance: gap } of points) {
      expect(gap).toBeLessThanOrEqual(margin + 1e-9);
      expect(gap).toBeGreaterThanOrEqual(found[0].points[0].distance - 1e-9);
      expectNear(along(pointA, normal, gap), pointB, 9);
      expectNear(distance(closestPoint(mesh, pointA), pointA), 0, 8);
      expectNear(distance(closestPoint(shape, pointB), pointB), 0, 8);
    }
  }
  if (between.distance < 0)
    expectNear([between.normal, between.distance], [found[0].normal, found[0].points[0].distance], 9);
  const normals = (list) => list.map(({ normal }) => normal);
  expectNear(normals(manifolds(shape, mesh, { margin })), normals(found).map(negate));
  return found;
}

describe("a flat floor", () => {
  test.each([1, 20, 100])("of %i × as many cells pushes a sunk post up by its four corners", (n) => {
    expectNear(summary(checked(floor(n), post)), [[...UP, -0.45, 4]]);
    const { normal, distance: gap, pointB } = contact(post, floor(n));
    expectNear([normal, gap, pointB], [[0, -1, 0], -0.45, [0.03, 0, 0.01]]);
    expectNear(sweep(post, floor(n), [1, 0, 0]).normal, [0, -1, 0]);
  });

  test(`gives the depth of one polygon however it is cut, also over its rim (SEED=${SEED})`, () => {
    const pose = { position: [0.1, 0, 0], rotation: [0, 0.3, 0] };
    const floors = [1, 3, 8].flatMap((n) => [floor(n), floor(n, pose)]);
    const polygons = [{}, pose].map((placed) => hull({ points: sheet(1, ground), ...placed }));
    for (const shape of shapes()) {
      floors.forEach((mesh, i) => {
        const found = checked(mesh, shape, 0.1);
        const wanted = contact(polygons[i % 2], shape).distance;
        if (wanted <= 0.1) expectNear(found[0].points[0].distance, wanted, 8);
        expect(found.length, JSON.stringify([i, shape, found])).toBe(wanted <= 0.1 ? 1 : 0);
      });
    }
  });

  test("that is slanted and rounded to single precision is still one surface", () => {
    const slanted = (shape) => turned(shape, [0.3, 0.5, 0.7], 1);
    const vertices = sheet(20, ground).map((position) => slanted({ position }).position.map(Math.fround));
    const found = manifolds(triangleMesh({ vertices }), obb(slanted(post)));
    expectNear(summary(found), [[...slanted({ normal: UP }).normal, -0.45, 4]], 5);
  });

  test("whose triangles meet in T-junctions has no seam either", () => {
    const half = (n, side) => sheet(n, (x, z) => [(x + side) / 2, 0, z]);
    expectNear(summary(checked(triangleMesh({ vertices: [...half(7, -1), ...half(10, 1)] }), post)), [
      [...UP, -0.45, 4],
    ]);
  });

  test("with a hole holds a ball by the hole's four sides, and a wider box by its face", () => {
    const holed = triangleMesh({
      vertices: sheet(10, ground, (x, z) => Math.max(Math.abs(x), Math.abs(z)) > 0.2),
    });
    const found = checked(holed, sphere({ center: [0, 0.15, 0], radius: 0.3 }));
    expectNear(
      found.map(({ normal, points }) => [normal[1], points[0].distance]),
      times(4, () => [0.6, -0.05]),
    );
    const box = aabb({ center: [0, 0.6, 0], halfSize: [0.5, 0.9, 0.5] });
    expectNear(summary(checked(holed, box)), [[...UP, -0.3, 4]]);
  });

  test("pushes a shape that is mostly below it down", () => {
    expectNear(summary(checked(floor(20), aabb({ ...post, center: [0, -0.7, 0] }))), [[0, -1, 0, -0.3, 4]]);
  });
});

test.each([1, 20])("a corner of a room, in %i × as many cells, gives a manifold for each side", (n) => {
  const sides = [(u, v) => [-1, u, v], (u, v) => [u, -1, v], (u, v) => [u, v, -1]];
  const room = triangleMesh({ vertices: sides.flatMap((at) => sheet(n, at)) });
  const center = [-0.8, -0.7, -0.6];
  const pushes = (count) => [
    [1, 0, 0, -0.3, count],
    [0, 1, 0, -0.2, count],
    [0, 0, 1, -0.1, count],
  ];
  expectNear(summary(checked(room, aabb({ center, halfSize: [0.5, 0.5, 0.5] }))), pushes(4));
  expectNear(summary(checked(room, sphere({ center, radius: 0.5 }))), pushes(1));
  const tilted = checked(room, obb({ center, halfSize: [0.5, 0.5, 0.5], rotation: [0.1, 0.2, 0.1] }));
  expectNear(
    tilted.map(({ normal }) => normal),
    [[1, 0, 0], UP, [0, 0, 1]],
  );
  expect(manifold(room, sphere({ center, radius: 0.5 })).normal).toEqual([1, 0, 0]);
});

test.each([1, 10])("what slides off a table of %i × as many cells never catches on its side", (n) => {
  const table = fromThree(new BoxGeometry(2, 2, 2, n, n, n));
  for (const x of [0.7, 0.75, 0.76, 0.8, 0.875, 0.99]) {
    for (const shape of [
      aabb({ center: [x, 1.125, 0], halfSize: [0.25, 0.25, 0.25] }),
      sphere({ center: [x, 1.125, 0], radius: 0.25 }),
      capsule({ start: [x, 1.125, 0], end: [x, 2, 0], radius: 0.25 }),
    ])
      expectNear(
        summary(checked(table, shape)).map((row) => row.slice(0, 4)),
        [[...UP, -0.125]],
      );
  }
});

test("a finely cut ball pushes a sunk post out as its hull does", () => {
  const ball = fromThree(new IcosahedronGeometry(2, 12));
  const sunk = aabb({ ...post, center: [0.03, 2.55, 0.01] });
  const { normal, distance: gap } = contact(hull({ points: ball.vertices }), sunk);
  expectNear(
    summary(checked(ball, sunk)).map((row) => row.slice(0, 4)),
    [[...normal, gap]],
    8,
  );
});

test("on gentle bumps a sunk post is pushed up", () => {
  const bumps = triangleMesh({
    vertices: sheet(20, (x, z) => [x, 0.004 * Math.sin(31 * x + 17 * z * z), z]),
  });
  const found = checked(bumps, post);
  expectNear(found[0].points[0].distance, -0.45, 1);
  for (const { normal } of found) expect(normal[1]).toBeGreaterThan(0.99);
});

test(`on hills and in a soup, points lie on both shapes (SEED=${SEED})`, () => {
  const random = randomFrom(SEED);
  const hills = triangleMesh({
    vertices: sheet(8, (x, z) => [x, Math.round(2 * Math.sin(5 * x + 3 * z)) / 8, z]),
  });
  const soup = triangleMesh({ vertices: times(60, () => random.vector()) });
  const counts = [...shapes(0.6)].flatMap((shape) => [checked(hills, shape), checked(soup, shape, 0.05)]);
  expect(Math.max(...counts.map(({ length }) => length))).toBeGreaterThan(2);
});

test("a mesh has no manifold with a plane or another mesh", () => {
  for (const other of [level(0), floor(1)])
    expect(() => manifolds(floor(1), other)).toThrow("manifolds: b must be made by point()");
});
