import {
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  Raycaster,
  Vector3,
} from "three";
import { expect, test } from "vitest";
import { ray, raycast, triangleMesh } from "../../src/geometry/index.ts";
import { readFields } from "../../src/shapes/readFields.ts";

const meshOf = (geometry) => triangleMesh(readFields("triangleMesh", { geometry }, {}));

function repacked(pack) {
  const box = new BoxGeometry(2, 2, 2);
  return box.setAttribute("position", pack([...box.attributes.position.array]));
}
const ranged = new BoxGeometry(2, 2, 2);
ranged.setDrawRange(24, 7);

test.each([
  ["indexed, with groups", new BoxGeometry(2, 2, 2)],
  ["not indexed", new BoxGeometry(2, 2, 2).toNonIndexed()],
  [
    "quantised",
    repacked(
      (numbers) =>
        new BufferAttribute(
          Int16Array.from(numbers, (v) => 32767 * v),
          3,
          true,
        ),
    ),
  ],
  [
    "interleaved",
    repacked((numbers) => {
      const padded = numbers.flatMap((v, i) => (i % 3 === 0 ? [9, 9, v] : [v]));
      return new InterleavedBufferAttribute(new InterleavedBuffer(new Float32Array(padded), 5), 3, 2);
    }),
  ],
  ["with a draw range", ranged],
])("a geometry that is %s is hit where three.js hits it", (_, geometry) => {
  const sight = new Raycaster(new Vector3(0.5, -0.2, 5), new Vector3(0, 0, -1));
  const [{ distance, faceIndex }] = sight.intersectObject(new Mesh(geometry));
  expect(raycast(ray(sight.ray), meshOf(geometry))).toMatchObject({ distance, triangle: faceIndex });
});

test("what lies outside the draw range is not hit", () => {
  expect(raycast(ray({ origin: [5, 0.1, 0.2], direction: [-1, 0, 0] }), meshOf(ranged))).toBeNull();
});

test("a geometry is read once, and again after needsUpdate", () => {
  const geometry = new BoxGeometry();
  const { vertices } = meshOf(geometry);
  expect(meshOf(geometry).vertices).toBe(vertices);
  expect(Math.max(...meshOf(geometry.scale(4, 4, 4)).vertices)).toBe(2);
});

test("what is no geometry is refused with the cause", () => {
  expect(() => meshOf(new Mesh())).toThrow("must be a three.js BufferGeometry");
  expect(() => meshOf(new BufferGeometry())).toThrow("no position");
  expect(() => readFields("triangleMesh", { geometry: ranged, vertices: [] }, {})).toThrow("not both");
});

test.each([
  [
    "tuples",
    () => [
      [0, 0, 0],
      [1, 2, 3],
    ],
  ],
  ["vectors", () => [new Vector3(), new Vector3(1, 2, 3)]],
  ["a long typed array", () => new Float32Array(900).map((_, i) => Math.sin(i))],
])("points written inline as %s stay the same list", (_, points) => {
  const before = readFields("hull", { points: points() }, {});
  expect(readFields("hull", { points: points(), position: [1, 0, 0] }, before).points).toBe(before.points);
  expect(readFields("hull", { points: [[5, 5, 5]] }, before).points).toEqual([[5, 5, 5]]);
});
