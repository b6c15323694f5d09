import { expect } from "vitest";
import { planeFromTriangle } from "../../../src/geometry/index.ts";
import { cross, length, scale, sub } from "../../../src/vector.ts";
import { planeThrough } from "../../../src/lessons/triangles/triangle-plane/planeThrough.ts";
import { near } from "../near.ts";

function expectPlane(scene, n, d) {
  const triangle = scene.shape("triangle");
  const corners = [triangle.a, triangle.b, triangle.c];
  expect(planeThrough(...corners)).toEqual({ n: near(n), d, area: 3 });
  expect(planeFromTriangle(triangle)).toMatchObject({ normal: near(n), distance: d });
  expect(planeThrough(...corners.map((corner) => scale(corner, 1e-9))).n).toEqual(near(n));
}

export const cases = {
  anticlockwise: { word: "One plane", holds: (scene) => expectPlane(scene, [0, 1, 0], 1) },
  clockwise: { word: "One plane", holds: (scene) => expectPlane(scene, [0, -1, 0], -1) },
  collinear: {
    word: "No normal",
    holds(scene) {
      const triangle = scene.shape("triangle");
      expect(planeThrough(triangle.a, triangle.b, triangle.c)).toBeNull();
      expect(planeFromTriangle(triangle)).toBeNull();
    },
  },
  challenge: { word: "One plane", holds: (scene) => expectPlane(scene, [0, 1, 0], 1) },
};

export const solution = { triangle_c_z: 2.5 };
export const nearMiss = { triangle_c_z: 2.5, triangle_c_y: 0.4 };

export function quotes(of) {
  const { a, b, c } = of("anticlockwise").triangle;
  const product = cross(sub(b, a), sub(c, a));
  const [up, down] = ["anticlockwise", "clockwise"].map((name) => planeFromTriangle(of(name).triangle));
  return {
    "In the figure,": [
      sub(b, a),
      sub(c, a),
      product,
      up.normal,
      up.distance,
      up.distance,
      length(product),
      length(product) / 2,
    ],
    "are the same, but": [down.normal, down.distance],
    "sides of 0.001 has a cross product of about": 0.001 ** 2,
  };
}
