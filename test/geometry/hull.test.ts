import { describe, expect, test } from "vitest";
import {
  closestPoint,
  contact,
  hull,
  intersects,
  interval,
  obb,
  raycast,
  ShapeError,
  sphere,
  support,
} from "../../src/geometry/index.ts";
import { apart, dot, randomFrom, step, turned } from "../oracle/randomShapes.ts";
import { CUBE_POINTS, CLOUDS } from "./clouds.ts";
import { aim, cube, dotAt, expectNear, expectVerdict } from "./support.ts";

const counts = ({ surface }) => [surface.corners.length, surface.edges.length, surface.faces.length];
const block = hull({ points: CUBE_POINTS });

describe("building", () => {
  test.each([
    ["one point", [[1, 2, 3]], [1, 0, 0]],
    [
      "the origin, twice",
      [
        [0, 0, 0],
        [0, 0, 0],
      ],
      [1, 0, 0],
    ],
    [
      "points on a line",
      [
        [1, 1, 1],
        [0, 0, 0],
        [3, 3, 3],
        [2, 2, 2],
      ],
      [2, 1, 0],
    ],
    [
      "a square with its middle",
      [
        [0, 0, 0],
        [1, 1, 0],
        [2, 0, 0],
        [2, 2, 0],
        [0, 2, 0],
        [1, 0, 0],
      ],
      [4, 4, 2],
    ],
    ["a cube with a point inside, twice over", [[0, 0, 0], ...CUBE_POINTS, ...CUBE_POINTS], [8, 12, 6]],
  ])("%s has the corners, edges and faces that it should", (_name, points, expected) => {
    expect(counts(hull({ points }))).toEqual(expected);
    expect(hull({ points }).points).toEqual(points);
  });

  test("a cube with points on its faces and edges has 8 corners and 6 faces, however it is turned and rounded", () => {
    const random = randomFrom(1);
    for (let round = 0; round < 30; round++) {
      const [axis, w, offset] = [random.vector(round), 1, random.vector(round % 3 ? 0 : 1000)];
      const points = [
        ...CLOUDS.cubeFaces(random, 200),
        ...CUBE_POINTS.map((p) => step(p, random.vector(), 4e-15)),
      ];
      const built = hull({
        points: points.map((position) => step(turned({ position }, axis, w).position, offset, 1)),
      });
      expect(counts(built)).toEqual([8, 12, 6]);
    }
  });

  function expectClosed({ corners, edges, faces }) {
    expect(corners.length - edges.length + faces.length).toBe(2);
    const sides = faces.flatMap(({ loop }) =>
      loop.map((from, i) => `${from} ${loop[(i + 1) % loop.length]}`),
    );
    expect(sides.sort()).toEqual(edges.flatMap(([from, to]) => [`${from} ${to}`, `${to} ${from}`]).sort());
  }

  test("a face that is all but flat with the next leaves no crack", () => {
    // prettier-ignore
    const points = [[0, 1, 1e-7], [3, 1, 0], [0, 0, 0], [1, 0.8, 0], [0.25, 0.200001, 0], [1, 0.6, 1]];
    expectClosed(hull({ points }).surface);
  });

  test("models in single precision close, though their flat sides are bent and their corners doubled", () => {
    const random = randomFrom(Number(process.env.SEED ?? 7));
    for (let round = 0; round < 30 * Number(process.env.ROUNDS ?? 10); round++) {
      const noise = () => random.pick([0, 0, random.between(-1, 1) * random.magnitude(-15, -6)]);
      const cloud = CLOUDS[random.pick(["lattice", "cubeFaces", "cylinder", "twoCones"])](random, 40);
      const axis = random.vector(random.pick([0, 1e-7, 1]));
      const points = [...cloud, ...cloud.slice(0, 10)].map((position) =>
        turned({ position }, axis, 1).position.map((x) => Math.fround(x + noise())),
      );
      const built = hull({ points });
      expectClosed(built.surface);
      expect(points.filter((p) => !intersects(dotAt(p), built))).toEqual([]);
    }
  });

  test.each(Object.keys(CLOUDS))("the surface of %s is closed and convex, and holds every point", (name) => {
    const points = CLOUDS[name](randomFrom(2), 400);
    const built = hull({ points });
    const { corners, faces } = built.surface;
    expectClosed(built.surface);
    for (const { normal, loop } of faces) {
      const level = dot(normal, corners[loop[0]]);
      expect(Math.max(...points.map((p) => dot(normal, p))) - level).toBeLessThan(1e-12);
      expect(Math.max(...loop.map((i) => level - dot(normal, corners[i])))).toBeLessThan(1e-12);
    }
    expect(points.filter((p) => !intersects(dotAt(p), built))).toEqual([]);
  });

  test("100,000 points on a cube's faces make the cube", { timeout: 60_000 }, () => {
    expect(counts(hull({ points: CLOUDS.cubeFaces(randomFrom(3), 100_000) }))).toEqual([8, 12, 6]);
  });

  test("a new pose keeps what was built, and a hull answers alike after JSON", () => {
    const moved = hull({ ...block, position: [3, 0, 0], rotation: [0, 1, 0] });
    expect(moved.surface).toBe(block.surface);
    expect(contact(JSON.parse(JSON.stringify(moved)), cube)).toEqual(contact(moved, cube));
    expect(counts(hull({ ...block, points: [[0, 0, 0]] }))).toEqual([1, 0, 0]);
  });

  test.each([
    [[], "hull: points must not be empty"],
    [[[0, NaN, 0]], "hull: points[0] must be three finite numbers"],
    [new Float64Array(3 * 250_001), "hull: points must hold at most 250000 points, but holds 250001."],
  ])("bad points are refused: %#", (points, message) => {
    expect(() => hull({ points })).toThrow(ShapeError);
    expect(() => hull({ points })).toThrow(message);
  });
});

describe("queries", () => {
  test("a hull of a box's corners answers as the box does", () => {
    const random = randomFrom(4);
    for (let round = 0; round < 100; round++) {
      const [center, quaternion] = [random.vector(), [...random.vector(), 1]];
      const shapes = [
        hull({ ...block, position: center, quaternion }),
        obb({ center, halfSize: [1, 1, 1], quaternion }),
      ];
      const [other, p, axis] = [
        obb({ center: random.vector(3), halfSize: [1, 0.5, 0.2] }),
        random.vector(4),
        random.vector(),
      ];
      const [ours, boxes] = shapes.map((shape) => [
        Object.values(contact(shape, other)).slice(1),
        closestPoint(shape, p),
        support(shape, axis),
        Object.values(interval(shape, axis)),
        Object.values(raycast(aim(p, step(center, p, -1)), shape)),
      ]);
      expectNear(ours, boxes, 9);
    }
  });

  test("face on face, the points lie amid the contact", () => {
    const { distance, normal, pointA, pointB } = contact(block, hull({ ...block, position: [1, 1.75, 0.5] }));
    expect([distance, normal, pointA, pointB]).toEqual([-0.25, [0, 1, 0], [0.5, 1, 0.25], [0.5, 0.75, 0.25]]);
  });

  test("flat hulls in one plane touch where they overlap, and a hull at the origin meets a ray from there", () => {
    const tile = hull({ points: CUBE_POINTS.map(([x, y]) => [x, y, 0]) });
    expect(contact(tile, hull({ ...tile, position: [0.5, 0.5, 0] })).relation).toBe("touching");
    expectVerdict(hull({ points: [[0, 0, 0]] }), aim([0, 0, 0], [1, 2, 3]), true);
  });

  test.each(Object.keys(CLOUDS))("the support point of %s is the furthest of all its points", (name) => {
    const random = randomFrom(5);
    const points = CLOUDS[name](random, 400);
    const built = hull({ points });
    const directions = [...CUBE_POINTS, ...built.surface.faces.slice(0, 50).map(({ normal }) => normal)];
    for (const way of [...directions, ...Array.from({ length: 200 }, () => random.vector())])
      expect(Math.max(...points.map((p) => dot(p, way))) - dot(support(built, way), way)).toBeLessThan(1e-12);
  });

  test("from the middle of a ball of 3,000 corners, where every way out all but ties, the nearest face wins", () => {
    const ball = hull({ points: CLOUDS.sphere(randomFrom(6), 3000) });
    const { corners, faces } = ball.surface;
    const depth = Math.min(...faces.map(({ normal, loop }) => dot(normal, corners[loop[0]])));
    const { distance, pointA } = contact(ball, sphere({ radius: 0.5 }));
    expectNear([distance, apart(pointA, [0, 0, 0])], [-depth - 0.5, depth]);
  });
});
