import { Box3, Euler, Matrix4, Plane, Quaternion, Ray, Sphere, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { triples } from "../../src/element/parse.ts";
import { hull, triangleMesh } from "../../src/geometry/construct.ts";
import { aabb, obb, plane, point, ray, ShapeError, sphere } from "../../src/geometry/index.ts";
import { FIELDS } from "../../src/geometry/kinds.ts";
import { makeShape } from "../../src/geometry/makeShape.ts";
import { sameShape } from "../../src/geometry/sameShape.ts";
import { toWorld } from "../../src/scene/toWorld.ts";
import { KINDS, randomFrom, shapeFrom } from "../oracle/randomShapes.ts";
import { expectNear } from "./support.ts";

const v = (...numbers) => new Vector3(...numbers);
const points = [
  [0, 0, 0],
  [1, 0, 0],
  [0, 2, 0],
];
const vertices = points.flat();

describe("three.js's shapes", () => {
  test("a Box3, a Sphere and a Ray are taken whole or spread", () => {
    const box = new Box3(v(0, 0, 0), v(2, 4, 6));
    expect(aabb(box)).toEqual(aabb({ center: [1, 2, 3], halfSize: [1, 2, 3] }));
    expect(aabb(Object.assign({}, box))).toEqual(aabb(box));
    expect(sphere(new Sphere(v(1, 2, 3), 4))).toEqual({ kind: "sphere", center: [1, 2, 3], radius: 4 });
    expect(ray(new Ray()).direction).toEqual([0, 0, -1]);
  });

  test("a Plane stays where it is, whatever its normal's length", () => {
    expect(plane(new Plane(v(0, 1, 0), -2))).toEqual({ kind: "plane", normal: [0, 1, 0], distance: 2 });
    expect(plane(new Plane(v(0, 4, 0), -2))).toEqual({ kind: "plane", normal: [0, 1, 0], distance: 0.5 });
    expect(plane(Object.assign({ distance: 7 }, new Plane(v(0, 1, 0), -2))).distance).toBe(7);
  });

  test("an Euler's array is taken in XYZ order only", () => {
    const turned = (rotation) => obb({ halfSize: [1, 1, 1], rotation });
    expect(turned(new Euler(1, 2, 3).toArray())).toEqual(turned([1, 2, 3]));
    expect(() => turned(new Euler(1, 2, 3, "ZYX").toArray())).toThrow("XYZ order");
    expect(() => turned(new Quaternion().toArray())).toThrow("give any other turn as quaternion");
  });

  test("empty and mistaken ones are refused", () => {
    expect(() => aabb(new Box3())).toThrow("aabb: min must be three finite numbers");
    expect(() => sphere(new Sphere())).toThrow("sphere: radius must not be negative");
    expect(() => sphere(new Box3())).toThrow(ShapeError);
  });
});

describe("long lists", () => {
  test("every spelling of the vertices gives one mesh, which survives JSON", () => {
    const mesh = triangleMesh({ vertices: points, rotation: [1, 2, 3] });
    for (const list of [vertices, Float32Array.from(vertices), points.map((p) => v(...p))])
      expect(triangleMesh({ vertices: list, indices: Uint8Array.of(0, 1, 2), rotation: [1, 2, 3] })).toEqual(
        mesh,
      );
    expect(triangleMesh(JSON.parse(JSON.stringify(mesh)))).toEqual(mesh);
  });

  test("the user's list is copied, and the shape's own is kept", () => {
    const mine = structuredClone(points);
    const [solid, mesh] = [hull({ points: mine }), triangleMesh({ vertices: mine })];
    mine[0][0] = 9;
    expect([solid.points, mesh.vertices]).toEqual([points, vertices]);
    expect(hull({ ...solid, position: [1, 2, 3] }).points).toBe(solid.points);
    const moved = triangleMesh({ ...mesh, position: [1, 2, 3] });
    expect(moved.vertices).toBe(mesh.vertices);
    expect(moved.indices).toBe(mesh.indices);
    expect([sameShape(mesh, triangleMesh(mesh)), sameShape(mesh, moved)]).toEqual([true, false]);
  });

  test("kept indices are checked again against fewer vertices", () => {
    const mesh = triangleMesh({ vertices: [...points, ...points] });
    expect(() => triangleMesh({ ...mesh, vertices })).toThrow(
      "indices[3] must be a whole number from 0 to 2",
    );
  });

  test.each([
    [{}, "vertices is missing"],
    [{ vertices: [] }, "vertices must not be empty"],
    [{ vertices: [0, 0, 0, 1] }, "vertices must hold three numbers for each point, but holds 4."],
    [{ vertices: points.slice(1) }, "three points for each triangle when there are no indices, but holds 2."],
    [{ vertices: vertices.with(4, NaN) }, "vertices[4] must be a finite number, but is NaN."],
    [{ vertices: vertices.with(4, 1e16) }, "vertices[4] must be within ±1e15"],
    [{ vertices: points.with(2, [0, Infinity, 0]) }, "vertices[2] must be three finite numbers"],
    [{ vertices, indices: [0, 1] }, "indices must hold three numbers for each triangle, but holds 2."],
    [{ vertices, indices: [0, 1, 3] }, "indices[2] must be a whole number from 0 to 2, but is 3."],
    [{ vertices, indices: [0, -1, 2] }, "indices[1] must be a whole number"],
    [{ vertices, indices: [0.5, 1, 2] }, "indices[0] must be a whole number"],
    [{ vertices, index: new Uint32Array(3e6) }, "set to [0, 0, 0, 0, 0, 0, …]. Use indices."],
  ])("a mesh is refused with the place: case %#", (fields, message) => {
    expect(() => triangleMesh(fields)).toThrow(ShapeError);
    expect(() => triangleMesh(fields)).toThrow(message);
  });

  test("an attribute gives them in threes", () => {
    for (const text of [
      "0 0 0, 1 0 0, 0 2 0",
      "0,0,0; 1,0,0; 0,2,0",
      "0,0,0 1,0,0 0,2,0",
      "0, 0, 0, 1, 0, 0, 0, 2, 0",
      JSON.stringify(points, null, 1),
      vertices.join(" "),
    ])
      expect(triples(text)).toEqual(vertices);
    for (const text of ["", "0 0, 0 1 0 0", "0,5 1 2 0 0", "0,5 1,5 2,5", "a b c"])
      expect(() => triples(text)).toThrow("in threes");
  });
});

test.each(KINDS)("a change to any field of a %s makes it another shape", (kind) => {
  const random = randomFrom(3);
  const some = () => random.between(1, 9);
  const [shape, other] = [0, 1].map(() => makeShape(kind, shapeFrom(kind, some, some)));
  expect(sameShape(shape, makeShape(kind, shape))).toBe(true);
  for (const name of Object.keys(FIELDS[kind]))
    expect(sameShape(shape, makeShape(kind, { ...shape, [name]: other[name] })), name).toBe(false);
});

describe("toWorld", () => {
  const placed = (scale, angle = 1) =>
    new Matrix4().compose(v(angle, 2, 3), new Quaternion().setFromEuler(new Euler(angle, 2, 3)), v(...scale));
  const worldPoints = (shape) =>
    shape.points.map((p) =>
      v(...p)
        .applyQuaternion(new Quaternion(...shape.quaternion))
        .add(v(...shape.position)),
    );
  const solid = hull({ points: [...points, [1, 1, 1]], position: [1, 0, -1], rotation: [0.3, 0.2, 0.1] });

  test.each([[[1, 1, 1]], [[2, 2, 2]], [[1, 2, 3]], [[-1, 1, 1]], [[0, 1, 1]], [[0, 0, 2]], [[0, 0, 0]]])(
    "points under the scale %j go where three.js puts them, and are kept while the parent moves",
    (scale) => {
      const world = toWorld(solid, placed(scale));
      expectNear(
        worldPoints(world).map((p) => p.toArray()),
        worldPoints(solid).map((p) => p.applyMatrix4(placed(scale)).toArray()),
      );
      if (!scale.includes(0)) expect(toWorld(solid, placed(scale, 2)).points).toBe(world.points);
    },
  );

  test("a parent that does not scale copies nothing", () => {
    const mesh = triangleMesh({ vertices });
    expect(toWorld(mesh, placed([1, 1, 1])).vertices).toBe(mesh.vertices);
    expect(toWorld(mesh, placed([2, 2, 2])).indices).toBe(mesh.indices);
  });

  test("a result that is no shape is refused", () => {
    expect(() => toWorld(sphere({ radius: 1 }), placed([1, 2, 1]))).toThrow("squashes this sphere");
    expect(() => toWorld(sphere({ radius: 2 }), placed([1e15, 1e15, 1e15]))).toThrow("radius must be within");
    const dot = point({ position: [1, 0, 0] });
    expect(() => toWorld(dot, new Matrix4().makeTranslation(NaN, 0, 0))).toThrow("three finite numbers");
    expect(() => toWorld(dot, new Matrix4().makeTranslation(2e15, 0, 0))).toThrow("within ±1e15");
  });
});
