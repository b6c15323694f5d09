import fc from "fast-check";
import { expect, test } from "vitest";
import { flatContact, flatten } from "../../src/geometry/flat.ts";
import {
  aabb,
  capsule,
  contact,
  hull,
  obb,
  plane,
  point,
  segment,
  sphere,
  triangle,
} from "../../src/geometry/index.ts";

const Z = [0, 0, 1];
const number = fc.integer({ min: -8, max: 8 }).map((n) => n / 4);
const size = number.map(Math.abs);
const vector = fc.tuple(number, number, number);
const shapes = fc.oneof(
  fc.record({ position: vector }).map(point),
  fc.record({ start: vector, end: vector }).map(segment),
  fc.record({ a: vector, b: vector, c: vector }).map(triangle),
  fc.record({ center: vector, radius: size }).map(sphere),
  fc.record({ start: vector, end: vector, radius: size }).map(capsule),
  fc.record({ center: vector, halfSize: fc.tuple(size, size, size) }).map(aabb),
  fc
    .record({
      center: vector,
      halfSize: fc.tuple(size, size, size),
      rotation: number.map((angle) => [0, 0, angle]),
    })
    .map(obb),
  fc.record({ center: vector, halfSize: fc.tuple(size, size, size), rotation: vector }).map(obb),
  fc
    .record({ points: fc.array(vector, { minLength: 1, maxLength: 8 }), position: vector, rotation: vector })
    .map(hull),
);

/** The shape's corners and radius, straight from its fields. */
function outlineOf(shape) {
  const { position, start, end, a, b, c, center, halfSize, radius = 0 } = shape;
  const { axes = [[1, 0, 0], [0, 1, 0], Z] } = shape;
  const placed = (p) => position.map((x, i) => axes.reduce((sum, axis, j) => sum + axis[i] * p[j], x));
  if (shape.points) return { corners: shape.points.map(placed), radius };
  const corner = (bits) =>
    center.map((x, i) =>
      axes.reduce((sum, axis, j) => sum + axis[i] * halfSize[j] * (bits & (1 << j) ? 1 : -1), x),
    );
  const corners = halfSize ? [0, 1, 2, 3, 4, 5, 6, 7].map(corner) : [position, start, end, a, b, c, center];
  return { corners: corners.filter(Boolean), radius };
}

// Two prisms that are far taller than wide can part only sideways.
const prism = ({ corners }) =>
  hull({
    points: corners.flatMap(([x, y]) => [
      [x, y, -99],
      [x, y, 99],
    ]),
  });

test("a flat contact is that of the shapes' shadows drawn out into tall prisms", () => {
  fc.assert(
    fc.property(shapes, shapes, (a, b) => {
      const [p, q] = [outlineOf(a), outlineOf(b)];
      const found = flatContact(flatten(a, Z), flatten(b, Z), Z);
      expect(found.distance).toBeCloseTo(contact(prism(p), prism(q)).distance - p.radius - q.radius, 7);
      for (const v of [found.normal, found.pointA, found.pointB]) expect(v[2]).toBeCloseTo(0, 7);
    }),
    { numRuns: 1500, seed: 1 },
  );
});

test("a slanting plane stands for the line in which it meets the figure's", () => {
  const line = flatten(plane({ normal: [3, 0, 4], distance: 3 }), Z);
  expect(flatContact(line, flatten(sphere({ center: [1, 7, 2], radius: 1 }), Z), Z).distance).toBeCloseTo(
    3,
    12,
  );
});

test("a hull that moves and turns within the plane keeps its flattened points", () => {
  const solid = hull({
    points: [
      [0, 0, 1],
      [1, 0, 0],
      [0, 1, 0],
      [0, 0, 0],
    ],
  });
  const moved = hull({ ...solid, position: [1, 2, 3], rotation: [0, 0, 1] });
  expect(flatten(moved, Z).points).toBe(flatten(solid, Z).points);
});
