// The oracle judges the library, so it is itself held to answers that are known on paper.
import { expect, test } from "vitest";
import { truthOf } from "./oracle.ts";

const cube = { kind: "aabb", center: [0, 0, 0], halfSize: [1, 1, 1] };
const at = (...position) => ({ kind: "point", position });
const ray = (origin, direction) => ({ kind: "ray", origin, direction });
const floor = { kind: "plane", normal: [0, 2, 0], distance: 1 };

test.each([
  ["a point off a corner", cube, at(2, 3, 3), 3],
  ["a point inside", cube, at(0.75, 0, 0), -0.25],
  [
    "a quarter-turned box",
    { ...cube, kind: "obb", halfSize: [3, 1, 1], quaternion: [0, 0, 5, 5] },
    at(0, 4, 0),
    1,
  ],
  [
    "a sphere over a triangle",
    { kind: "sphere", center: [1, 1, 1], radius: 1 },
    { kind: "triangle", a: [1, 0, 0], b: [0, 1, 0], c: [0, 0, 1] },
    2 / Math.sqrt(3) - 1,
  ],
  ["a ray through a box", ray([-9, 0.5, 0], [1, 0, 0]), cube, -0.5],
  ["skew rays", ray([0, 0, 0], [1, 0, 0]), ray([1e6, -5, 2], [0, 1, 0]), 2],
  ["a ray into a plane", ray([0, 4, 0], [1, -1, 0]), floor, -3],
  [
    "a point in a turned, moved hull",
    {
      kind: "hull",
      points: [
        [0, 0, 0],
        [4, 0, 0],
        [0, 4, 0],
        [0, 0, 4],
      ],
      position: [9, 0, 0],
      quaternion: [0, 0, 1, 1],
    },
    at(8.75, 1, 1),
    -0.25,
  ],
  ["the space that a box passes through", { ...cube, move: [9, 0, 0] }, at(5, 3, 0), 2],
  ["crossing planes", floor, { ...floor, normal: [1, 1, 0] }, -Infinity],
])("%s", (_name, a, b, distance) => {
  expect(truthOf(a, b).distance).toBeCloseTo(distance, 14);
  expect(truthOf(b, a).intersects).toBe(distance <= 0);
});

test("it sees a gap of one unit in the last place, and leaves open what the contract does", () => {
  expect(truthOf(cube, at(1 + Number.EPSILON, 0.3, 0.7))).toMatchObject({
    distance: Number.EPSILON,
    intersects: true,
  });
  expect(truthOf(cube, at(1 + 1e-12, 0, 0)).intersects).toBeNull();
});
