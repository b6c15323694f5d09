import { describe, expect, test } from "vitest";
import {
  barycentric,
  capsule,
  closestPoint,
  contact,
  intersects,
  interval,
  obb,
  overlapOnAxis,
  pairTest,
  planeFromTriangle,
  project,
  raycast,
  separatingAxes,
  ShapeError,
  sphere,
} from "../../src/geometry/index.ts";
import { aim, cube, dotAt, edgeOnEdge, expectNear, level, seg, tri, unitTriangle } from "./support.ts";

const collinear = tri([0.1, 0.2, 0.3], [0.2, 0.4, 0.6], [0.3, 0.6, 0.9]);
const pill = capsule({ start: [0, 0, 0], end: [0, 2, 0], radius: 1 });
const diamond = obb({ halfSize: [1, 1, 1], rotation: [0, 0, Math.PI / 4] });

describe("closestPoint", () => {
  test.each([
    [dotAt([1, 2, 3]), [9, 9, 9], [1, 2, 3]],
    [seg([0, 0, 0], [2, 0, 0]), [5, 1, 0], [2, 0, 0]],
    [aim([0, 0, 0], [1, 0, 0]), [-5, 1, 0], [0, 0, 0]],
    [level(2), [3, -1, 4], [3, 2, 4]],
    [unitTriangle, [0.25, 0.25, 3], [0.25, 0.25, 0]],
    [unitTriangle, [1, 1, 3], [0.5, 0.5, 0]],
    [sphere({ radius: 5 }), [6, 8, 0], [3, 4, 0]],
    [pill, [3, 1, 0], [1, 1, 0]],
    [cube, [3, -3, 0.5], [1, -1, 0.5]],
    [diamond, [5, 0, 0], [Math.SQRT2, 0, 0]],
  ])("on a $kind", (shape, p, expected) => expectNear(closestPoint(shape, p), expected));

  test("is the point itself inside a solid", () => {
    for (const shape of [sphere({ radius: 1 }), pill, cube, diamond]) {
      expect(closestPoint(shape, { x: 0.1, y: 0.2, z: 0.3 })).toEqual([0.1, 0.2, 0.3]);
    }
  });
});

describe("interval", () => {
  test.each([
    [cube, [1, 1, 0], -2, 2],
    [sphere({ center: [1, 0, 0], radius: 1 }), [3, 0, 0], 0, 6],
    [pill, [0, -1, 0], -3, 1],
    [unitTriangle, [2, -1, 0], -1, 2],
    [aim([1, 0, 0], [1, 0, 0]), [1, 0, 0], 1, Infinity],
    [aim([1, 0, 0], [1, 0, 0]), [-1, 0, 0], -Infinity, -1],
    [aim([1, 2, 0], [1, 0, 0]), [0, 1, 0], 2, 2],
    [level(2), [0, -3, 0], -6, -6],
    [level(2), [1, 1, 0], -Infinity, Infinity],
    [level(2), [0, 0, 0], 0, 0],
    [sphere({ radius: 1 }), [1e-200, 0, 0], -1e-200, 1e-200],
    [sphere({ radius: 1 }), [1e200, 0, 0], -1e200, 1e200],
  ])("of a $kind on $1", (shape, axis, min, max) => expect(interval(shape, axis)).toEqual({ min, max }));

  test("overlapOnAxis counts touching, on an axis of any length, and a zero axis never separates", () => {
    const [left, right] = [
      sphere({ center: [-0.1, 0, 0], radius: 0.1 }),
      sphere({ center: [0.1 + 0.2, 0, 0], radius: 0.3 }),
    ];
    for (const size of [1e-30, 1, 1e30]) {
      expect(overlapOnAxis(left, right, [size, 0, 0])).toBe(true);
      expect(overlapOnAxis(cube, dotAt([1.001, 0, 0]), [size, 0, 0])).toBe(false);
    }
    expect(overlapOnAxis(cube, dotAt([9, 9, 9]), [0, 0, 0])).toBe(true);
  });
});

describe("separatingAxes", () => {
  test("gives two boxes fifteen candidates, of which one edge pair may be the only one to separate", () => {
    const candidates = separatingAxes(...edgeOnEdge);
    expect(candidates).toHaveLength(15);
    expect(candidates.slice(0, 6).map(({ source }) => source)).toEqual([
      { a: 0 },
      { a: 1 },
      { a: 2 },
      { b: 0 },
      { b: 1 },
      { b: 2 },
    ]);
    const separating = candidates.filter(({ gap }) => gap > 0);
    expect(separating.map(({ source }) => source)).toEqual([{ a: 2, b: 1 }]);
    expectNear(separating[0].gap, 0.1);
  });

  test("under containment, the gap is the way out and not the inner width", () => {
    const [first] = separatingAxes(cube, obb({ center: [0.25, 0, 0], halfSize: [0.5, 0.5, 0.5] }));
    expect(first).toEqual({
      source: { a: 0 },
      axis: [1, 0, 0],
      intervalA: { min: -1, max: 1 },
      intervalB: { min: -0.25, max: 0.75 },
      gap: -1.25,
    });
  });

  test("gives a triangle and a box thirteen, and two triangles eleven", () => {
    expect(separatingAxes(unitTriangle, cube)).toHaveLength(13);
    expect(separatingAxes(unitTriangle, tri([0, 0, 1], [1, 0, 2], [0, 1, 3]))).toHaveLength(11);
  });

  test("adds six in-plane axes for coplanar triangles, which only they separate", () => {
    const candidates = separatingAxes(unitTriangle, tri([1, 1, 0], [2, 1, 0], [1, 2, 0]));
    expect(candidates.map(({ source }) => source.inPlane ?? false)).toEqual([
      ...Array(11).fill(false),
      ...Array(6).fill(true),
    ]);
    expect(candidates.filter(({ gap }) => gap > 0).map(({ source }) => source)).toEqual([
      { a: 1, inPlane: true },
      { b: 1, inPlane: true },
    ]);
  });
});

describe("triangles", () => {
  test("barycentric projects on the plane, and goes negative outside", () => {
    expect(barycentric(unitTriangle, [0.25, 0.5, 7])).toEqual([0.25, 0.25, 0.5]);
    expect(barycentric(unitTriangle, [2, -0.5, 0])).toEqual([-0.5, 2, -0.5]);
  });

  test("the plane's normal follows the winding", () => {
    expect(planeFromTriangle(tri([0, 0, 2], [1, 0, 2], [0, 1, 2]))).toEqual({
      kind: "plane",
      normal: [0, 0, 1],
      distance: 2,
    });
    expect(planeFromTriangle(tri([0, 0, 2], [0, 1, 2], [1, 0, 2]))).toEqual({
      kind: "plane",
      normal: [0, 0, -1],
      distance: -2,
    });
  });

  test("a collinear triangle has no weights and no plane, but a sliver has", () => {
    expect([barycentric(collinear, [0, 0, 0]), planeFromTriangle(collinear)]).toEqual([null, null]);
    expectNear(barycentric(tri([0, 0, 0], [1, 0, 0], [0.5, 1e-9, 0]), [0.5, 0.5e-9, 0]), [0.25, 0.25, 0.5]);
  });
});

test("project gives the part along a vector of any length, and zero along zero", () => {
  for (const size of [1e-200, -2, 1e200]) expectNear(project([3, 4, 5], [size, 0, 0]), [3, 0, 0]);
  expect(project([3, 4, 5], [0, 0, 0])).toEqual([0, 0, 0]);
});

test("pairTest is the same function each time, and takes its shapes in the order asked for", () => {
  expect(pairTest("aabb", "ray")).toBe(pairTest("aabb", "ray"));
  expect(pairTest("aabb", "ray")(cube, aim([5, 0, 0], [-1, 0, 0]))).toBe(true);
  expect(pairTest("aabb", "ray")(cube, aim([5, 0, 0], [1, 0, 0]))).toBe(false);
});

test.each([
  [() => intersects(cube, undefined), "intersects: b is missing"],
  [() => contact({ radius: 1 }, cube), "contact: a must be made by point()"],
  [() => pairTest("box", "ray"), 'but is ["box", "ray"]'],
  [() => raycast(cube, cube), "raycast: ray must be made by ray()"],
  [() => separatingAxes(cube, pill), "separatingAxes: b must be made by aabb(), obb(), triangle()"],
  [() => closestPoint(cube, [0, NaN, 0]), "closestPoint: p must be three finite numbers"],
  [() => barycentric(cube, [0, 0, 0]), "barycentric: triangle must be made by triangle()"],
])("a query refuses a wrong argument: $1", (query, message) => {
  expect(query).toThrow(ShapeError);
  expect(query).toThrow(message);
});
