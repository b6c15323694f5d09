import { expect } from "vitest";
import { planeFromTriangle } from "../../../src/geometry/index.ts";
import { scale } from "../../../src/geometry/vector.ts";
import { planeThrough } from "../../../src/lessons/triangles/planeThrough.ts";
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
