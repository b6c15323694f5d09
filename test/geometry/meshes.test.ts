import { IcosahedronGeometry } from "three";
import { describe, expect, test } from "vitest";
import * as geometry from "../../src/geometry/index.ts";
import { makeShape } from "../../src/geometry/makeShape.ts";
import { treeOf } from "../../src/geometry/mesh/MeshTree.ts";
import { along, distance, dot, sub } from "../../src/geometry/vector.ts";
import { PairTracker } from "../../src/scene/pairs/PairTracker.ts";
import { KINDS, randomFrom, shapeFrom } from "../oracle/randomShapes.ts";
import { aim, expectNear, level } from "./support.ts";

const { aabb, closestPoint, contact, hull, intersects, interval, raycast } = geometry;
const { sphere, support, sweep, triangle, triangleMesh } = geometry;

const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = Number(process.env.ROUNDS ?? 6);
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

function terrain(n, height = () => 0) {
  const vertices = times((n + 1) ** 2, (i) => [
    (i % (n + 1)) - n / 2,
    height(),
    Math.floor(i / (n + 1)) - n / 2,
  ]);
  const cells = times(n * n, (i) => i + Math.floor(i / n));
  return { vertices, indices: cells.flatMap((c) => [c, c + n + 1, c + 1, c + 1, c + n + 1, c + n + 2]) };
}

const inWorld = ({ axes, position }, v) => axes.reduce((p, axis, i) => along(p, axis, v[i]), position);

function trianglesOf(mesh) {
  const corners = mesh.indices.map((i) => inWorld(mesh, mesh.vertices.slice(3 * i, 3 * i + 3)));
  return times(corners.length / 3, (i) =>
    triangle({ a: corners[3 * i], b: corners[3 * i + 1], c: corners[3 * i + 2] }),
  );
}

const least = (list, measure) => Math.min(...list.map((each) => measure(each) ?? Infinity));

describe.each([
  ["hills", (number) => terrain(4, () => number() / 2)],
  ["a soup", (number) => ({ vertices: times(9 * 24, number) })],
  [
    "collapsed triangles",
    (number) => ({ vertices: times(9 * 24, (i) => (i % 3 === 2 ? 0 : Math.sign(number()))) }),
  ],
])(`%s answers as its triangles do (SEED=${SEED})`, (_, listsFrom) => {
  /** Odd rounds are on a grid, where shapes pass exactly through corners and along edges. */
  function* scenes() {
    const random = randomFrom(SEED);
    for (let round = 0; round < ROUNDS; round++) {
      const size = [1, 2 ** -30, 2 ** 30][round % 3];
      const plain = () => (round % 2 ? Math.round(random.between(-4, 4)) / 2 : random.between(-2, 2));
      const number = () => plain() * size;
      const vector = () => times(3, number);
      const makeMesh = () => {
        const { vertices, indices } = listsFrom(plain);
        const rotation = round % 2 ? undefined : times(3, plain);
        return triangleMesh({
          vertices: vertices.flat().map((x) => x * size),
          indices,
          position: vector(),
          rotation,
        });
      };
      const makeOther = (kind) => {
        if (kind === "hull") return hull({ points: times(6, vector) });
        const fields = shapeFrom(kind, number, () => Math.abs(number()) / 2);
        return makeShape(kind, fields);
      };
      const mesh = makeMesh();
      const expectSame = (got, wanted, digits = 9) => expectNear(got / size, wanted / size, digits);
      yield { mesh, triangles: trianglesOf(mesh), vector, makeMesh, makeOther, expectSame };
    }
  }

  test.each([...KINDS, "hull"])("with a %s", (kind) => {
    for (const { mesh, triangles, vector, makeOther, expectSame } of scenes()) {
      const shape = makeOther(kind);
      const gap = least(triangles, (each) => contact(shape, each).distance);
      expect([intersects(shape, mesh), intersects(mesh, shape)]).toEqual([gap <= 0, gap <= 0]);
      const { pointA, distance: found } = contact(mesh, shape);
      expectSame(contact(shape, mesh).distance, found);
      // The way out ignores inner edges: see meshManifolds.test.ts.
      if (gap < 0 && kind !== "plane" && kind !== "ray") expect(found).toBeLessThan(0);
      else expectSame(found, gap);
      expectSame(distance(closestPoint(mesh, pointA), pointA), 0);
      if (kind === "plane" || kind === "ray") continue;
      const move = vector();
      const hit = sweep(shape, mesh, move);
      expectNear(
        hit?.time ?? Infinity,
        least(triangles, (each) => sweep(shape, each, move)?.time),
        5,
      );
      if (hit) expectSame(distance(closestPoint(triangles[hit.triangle], hit.point), hit.point), 0);
    }
  });

  test("with another mesh", () => {
    for (const { mesh, triangles, vector, makeMesh, expectSame } of scenes()) {
      const other = triangleMesh({ ...makeMesh(), position: vector().map((x) => 2 * x) });
      const gap = least(trianglesOf(other), (theirs) =>
        least(triangles, (ours) => contact(ours, theirs).distance),
      );
      expect([intersects(mesh, other), intersects(other, mesh)]).toEqual([gap <= 0, gap <= 0]);
      expectSame(contact(mesh, other).distance, gap);
      expectSame(contact(other, mesh).distance, gap);
    }
  });

  test("for a point, a direction and an aimed ray", () => {
    for (const { mesh, triangles, vector, expectSame } of scenes()) {
      for (const { a, b, c } of triangles.slice(0, 8)) {
        const p = vector();
        expectSame(
          distance(closestPoint(mesh, p), p),
          least(triangles, (each) => distance(closestPoint(each, p), p)),
        );

        const target = along(along(a, sub(b, a), 0.25), sub(c, a), 0.5);
        if (distance(p, target) === 0) continue;
        const beam = aim(p, sub(target, p));
        const hit = raycast(beam, mesh);
        expectSame(
          hit.distance,
          least(triangles, (each) => raycast(beam, each)?.distance),
        );
        const own = raycast(beam, triangles[hit.triangle]);
        expectNear([hit.normal, hit.barycentric], [own.normal, own.barycentric], 9);

        const { min, max } = interval(mesh, beam.direction);
        expectSame(
          min,
          least(triangles, (each) => interval(each, beam.direction).min),
        );
        expectSame(
          -max,
          least(triangles, (each) => -interval(each, beam.direction).max),
        );
        expectSame(dot(support(mesh, beam.direction), beam.direction), max);
      }
    }
  });
});

describe("a closed mesh", () => {
  const vertices = new IcosahedronGeometry(1, 2).attributes.position.array;

  test.each([0, 1e6])("lets no ray out through a corner or an edge, at %s from the origin", (x) => {
    const mesh = triangleMesh({ vertices, position: [x, 0.1, 0.2], rotation: [1, 2, 3] });
    const inside = inWorld(mesh, [0.1, -0.2, 0.3]);
    for (const { a, b } of trianglesOf(mesh)) {
      for (const target of [a, along(a, sub(b, a), 0.3)])
        expectNear(raycast(aim(inside, sub(target, inside)), mesh)?.distance, distance(inside, target), 5);
    }
  });

  test("does not meet what lies wholly inside it", () => {
    const mesh = triangleMesh({ vertices });
    expect(intersects(sphere({ radius: 0.5 }), mesh)).toBe(false);
    expect(intersects(triangleMesh({ vertices: vertices.map((x) => x / 2) }), mesh)).toBe(false);
    expect(intersects(sphere({ radius: 2 }), mesh)).toBe(true);
  });
});

describe.each([[[0, 0, 0]], [[0.3, 0.2, 0.1]]])("a flat floor turned by %j", (rotation) => {
  const floor = triangleMesh({ ...terrain(6), rotation });
  const down = inWorld(floor, [0, -1, 0]);
  const OFF_SEAM = [0, 1e-10, 1e-8, 1e-7, 1e-6, 1e-5, 1e-3].flatMap((x) => [x, -x]);

  test("gives the face's normal to a sphere that lands, rests or sinks beside a seam", () => {
    for (const x of OFF_SEAM) {
      for (const z of [0, 0.3, -x]) {
        const ball = (y, back = 0) => sphere({ center: inWorld(floor, [x - back, y, z]), radius: 0.5 });
        const landing = sweep(ball(1.5, 2), floor, inWorld(floor, [4, -2, 0]));
        expectNear([landing.time, landing.normal], [0.5, down], 9);
        for (const y of [2, 0.5, 0.3]) expectNear(contact(ball(y), floor).normal, down, 9);
        expectNear(sweep(ball(0.3), floor, [1, 0, 0]).normal, down, 9);
      }
    }
  });

  test("gives it to a box whose edge comes down on a seam", () => {
    const box = (y) =>
      geometry.obb({ center: inWorld(floor, [0.5, y, 0.5]), halfSize: [0.5, 0.5, 0.5], rotation });
    expectNear(sweep(box(1), floor, down).normal, down, 9);
    expectNear(contact(box(0.5), floor).normal, down, 9);
  });
});

describe("the tree", () => {
  const depthOf = (tree, node = tree.root) =>
    tree.isLeaf(node) ? 0 : 1 + Math.max(depthOf(tree, tree.left(node)), depthOf(tree, tree.right(node)));
  const corners = [1, 0, 0, 0, 1, 0, 0, 0, 1];

  test.each([
    ["identical triangles", (i) => corners[i % 9], [1, 0, 0]],
    ["triangles that are all one point", () => 0, [0, 0, 0]],
    ["triangles that halve in size", (i) => corners[i % 9] * 0.5 ** Math.floor(i / 9), [1, 0, 0]],
  ])("holds %s once each, and stays shallow", (_, coordinate, nearest) => {
    const mesh = triangleMesh({ vertices: times(9 * 3000, coordinate) });
    expect(closestPoint(mesh, [5, 0, 0])).toEqual(nearest);
    expect(new Set(treeOf(mesh).triangles).size).toBe(3000);
    expect(depthOf(treeOf(mesh))).toBeLessThan(80);
  });

  test("is kept when the mesh moves, and the user's arrays are left alone", () => {
    const { vertices, indices } = terrain(6);
    const given = { vertices: Float32Array.from(vertices.flat()), indices: Uint16Array.from(indices) };
    const before = structuredClone(given);
    const mesh = triangleMesh(given);
    expect(treeOf(triangleMesh({ ...mesh, position: [1, 2, 3] }))).toBe(treeOf(mesh));
    expect(given).toEqual(before);
  });

  test("is built again for a mesh that has been through JSON", () => {
    const mesh = JSON.parse(JSON.stringify(triangleMesh({ ...terrain(6), position: [0, 1, 0] })));
    expect(raycast(aim([-2.9, 3, -2.9], [0, -1, 0]), mesh)).toMatchObject({ distance: 2, triangle: 0 });
  });
});

test("a mesh takes part in a scene's pairs", () => {
  const floor = triangleMesh(terrain(6));
  const tracker = new PairTracker();
  tracker.set("floor", floor);
  tracker.set("crate", aabb({ center: [2, 2, 0], halfSize: [0.5, 0.5, 0.5] }));
  tracker.set("ceiling", level(9));
  tracker.update();
  expect(tracker.count()).toBe(0);
  tracker.set("floor", triangleMesh({ ...floor, rotation: [0, 0, Math.PI / 4] }));
  tracker.update();
  expect(tracker.pairs()).toEqual([{ a: "floor", b: "crate" }]);
});

test("a mesh is not swept, and has no manifold", () => {
  const floor = triangleMesh(terrain(2));
  expect(() => sweep(floor, level(0), [1, 0, 0])).toThrow("sweep: a must be made by");
  expect(() => geometry.manifold(floor, level(0))).toThrow(geometry.ShapeError);
});
