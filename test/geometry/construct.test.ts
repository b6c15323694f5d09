import { Euler, Matrix4, Quaternion, Vector3 } from "three";
import { expect, test } from "vitest";
import * as geometry from "../../src/geometry/index.ts";
import { makeShape } from "../../src/geometry/makeShape.ts";
import { KINDS, randomFrom, shapeFrom } from "../oracle/randomShapes.ts";
import { cube, expectNear } from "./support.ts";

const { aabb, capsule, obb, plane, point, ray, segment, ShapeError, sphere } = geometry;
const halfSize = [1, 2, 3];

test("the entry point exports the constructors, the error and the queries, and nothing else", () => {
  const queries =
    "barycentric closestPoint contact hull triangleMesh intersects interval manifold manifolds support sweep overlapOnAxis pairTest planeFromTriangle project raycast separatingAxes";
  expect(Object.keys(geometry).toSorted()).toEqual(
    [...KINDS, "ShapeError", ...queries.split(" ")].toSorted(),
  );
});

test("vectors go in as tuples, objects or typed arrays, and come out as copies", () => {
  for (const position of [[1, 2, 3], { x: 1, y: 2, z: 3 }, new Vector3(1, 2, 3), Float32Array.of(1, 2, 3)]) {
    expect(point({ position })).toStrictEqual({ kind: "point", position: [1, 2, 3] });
    expect(point({ position }).position).not.toBe(position);
  }
});

test("directions of any length are normalised, and a plane's distance is left alone", () => {
  expect(plane({ normal: [0, 5, 0], distance: 2 })).toEqual({
    kind: "plane",
    normal: [0, 1, 0],
    distance: 2,
  });
  for (const size of [5e-324, 1, 1e308]) {
    expectNear(ray({ origin: [0, 0, 0], direction: [size, size, 0] }).direction, [
      Math.SQRT1_2,
      Math.SQRT1_2,
      0,
    ]);
  }
  expect(obb({ halfSize, quaternion: [0, 0, 0, 7] }).quaternion).toEqual([0, 0, 0, 1]);
});

test("a centre defaults to the origin and a turn to none, also when given as undefined", () => {
  expect(sphere({ radius: 1, center: undefined, size: undefined }).center).toEqual([0, 0, 0]);
  expect(obb({ halfSize, rotation: undefined })).toMatchObject({
    center: [0, 0, 0],
    quaternion: [0, 0, 0, 1],
  });
});

test("rotation and quaternion mean what they do in three.js", () => {
  const euler = new Euler(0.3, -1.1, 2.5);
  const columns = [new Vector3(), new Vector3(), new Vector3()];
  new Matrix4().makeRotationFromEuler(euler).extractBasis(...columns);
  for (const turn of [
    { rotation: [0.3, -1.1, 2.5] },
    { rotation: euler },
    { quaternion: new Quaternion().setFromEuler(euler) },
  ]) {
    expectNear(
      obb({ halfSize, ...turn }).axes,
      columns.map((column) => column.toArray()),
    );
  }
});

test.each(KINDS)("a %s survives spreading and JSON digit for digit", (kind) => {
  const random = randomFrom(1);
  for (let i = 0; i < 500; i++) {
    const shape = makeShape(
      kind,
      shapeFrom(
        kind,
        () => random.between(-9, 9),
        () => random.between(0, 9),
      ),
    );
    expect(makeShape(kind, JSON.parse(JSON.stringify(shape)))).toEqual(shape);
  }
});

test("rotation, min and max win over stored fields, and axes are recomputed", () => {
  const turned = obb({ halfSize, rotation: [1, 2, 3] });
  expect(obb({ ...turned, rotation: [0, 0, 0] })).toEqual(obb({ halfSize }));
  expect(obb({ ...turned, quaternion: [0, 0, 0, 1] })).toEqual(obb({ halfSize }));
  expect(aabb({ ...cube, min: [0, 0, 0], max: [2, 4, 6] })).toEqual({
    kind: "aabb",
    center: [1, 2, 3],
    halfSize,
  });
});

test("an AABB spreads into an OBB, and a segment into a capsule", () => {
  expect(obb({ ...cube }).kind).toBe("obb");
  expect(capsule({ ...segment({ start: [0, 0, 0], end: [1, 0, 0] }), radius: 1 }).kind).toBe("capsule");
});

test.each([
  ["sphere", undefined, "sphere: the argument is missing"],
  ["point", [1, 2, 3], "must be one object of fields (position), but is [1, 2, 3]"],
  ["sphere", {}, "sphere: radius is missing"],
  ["sphere", { radius: "1" }, 'sphere: radius must be a finite number, but is "1"'],
  ["sphere", { radius: NaN }, "sphere: radius must be a finite number, but is NaN"],
  ["sphere", { radius: -1 }, "sphere: radius must not be negative, but is -1"],
  ["sphere", { radius: 2e15 }, "sphere: radius must be within ±1e15, but is 2000000000000000"],
  ["sphere", { radius: 1, center: null }, "sphere: center must be three finite numbers"],
  ["point", { position: [1, 2] }, "but is [1, 2]"],
  ["point", { position: [1, 2, 3, 4] }, "but is [1, 2, 3, 4]"],
  ["point", { position: Array(3) }, "point: position must be three finite numbers"],
  ["point", { position: { x: 1, y: Infinity, z: 0 } }, "but is {x: 1, y: Infinity, z: 0}"],
  ["point", { position: [0, -1e16, 0] }, "point: position must be within ±1e15"],
  ["triangle", { a: [0, 0, 0], b: [1, 0, 0] }, "triangle: c is missing"],
  ["ray", { origin: [0, 0, 0], direction: [0, 0, 0] }, "ray: direction must not be zero, but is [0, 0, 0]"],
  ["plane", { normal: [0, 0, 0], distance: 1 }, "plane: normal must not be zero"],
  ["aabb", { halfSize: [1, -1, 1] }, "aabb: halfSize must not be negative, but is [1, -1, 1]"],
  ["aabb", { min: [0, 2, 0], max: [1, 1, 1] }, "aabb: min must not be above max [1, 1, 1], but is [0, 2, 0]"],
  ["aabb", { min: [0, 0, 0] }, "aabb: max is missing"],
  ["obb", { halfSize, quaternion: [0, 0, 0, 0] }, "obb: quaternion must not be zero"],
  ["obb", { halfSize, axes: obb({ halfSize }).axes }, "obb: axes is derived"],
  ["obb", { halfSize, rotation: new Euler(1, 2, 3, "ZYX") }, "XYZ order"],
  ["obb", { halfSize, rotation: new Quaternion() }, "give any other turn as quaternion"],
  ["sphere", { kind: "aabb", radius: 1 }, 'sphere: kind must be "sphere", but is "aabb"'],
  ["sphere", { position: [1, 2, 3], radius: 1 }, "unknown field position, set to [1, 2, 3]. Use center."],
  ["ray", { position: [1, 2, 3] }, "Use origin"],
  ["aabb", { size: [1, 1, 1] }, "Use halfSize, which is half of each side"],
  ["sphere", { args: [1] }, "unknown field args, set to [1]. Use center, radius."],
  ["plane", { normal: [0, 1, 0], constant: 1 }, "Use distance, which has the opposite sign"],
  ["aabb", { halfSize, rotation: [0, 1, 0] }, "Only an obb can turn"],
  ["cone", {}, "kind must be one of point, segment"],
])("%s refuses %j", (kind, fields, message) => {
  expect(() => makeShape(kind, fields)).toThrow(ShapeError);
  expect(() => makeShape(kind, fields)).toThrow(message);
});
