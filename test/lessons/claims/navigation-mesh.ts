import { expect } from "vitest";
import { barycentric, planeFromTriangle } from "../../../src/geometry/index.ts";
import { LEVEL, noSteeperThan, slopeOf } from "../../../src/lessons/in-a-game/navigation-mesh/level.ts";
import { flat, locate, standOn } from "../../../src/lessons/in-a-game/navigation-mesh/locate.ts";
import {
  floorOf,
  goalOf,
  startOf,
  walk,
  walkOf,
} from "../../../src/lessons/in-a-game/navigation-mesh/walk.ts";
import { dot } from "../../../src/vector.ts";

const near = (values) => values.map((value) => expect.closeTo(value, 9));

export const cases = {
  "up-the-ramp": {
    word: "On the mesh",
    holds(scene) {
      const { arrived, end } = walkOf(scene);
      const { a, b, c } = end.triangle;
      expect(LEVEL).toHaveLength(16);
      expect(arrived).toBe(true);
      expect(end.weights).toEqual(near([0.5, 0.2, 0.3]));
      expect([a[1], b[1], c[1]]).toEqual([0, 2, 2]);
      expect(end.position).toEqual(near([0, 1, -2.5]));
      expect(slopeOf(end.triangle)).toBeCloseTo(26.57, 2);
      // The page's warning: without flattening, the same spot gets other weights, and height 0.8.
      const [, beta, gamma] = barycentric(end.triangle, [0, 0, -2.5]);
      expect(2 * (beta + gamma)).toBeCloseTo(0.8, 9);
    },
  },
  "on-a-seam": {
    word: "On the mesh",
    holds(scene) {
      const holders = LEVEL.filter((triangle) => locate([triangle], goalOf(scene)));
      expect(walkOf(scene).arrived).toBe(true);
      expect(holders).toHaveLength(2);
      for (const triangle of holders) {
        const { weights, position } = standOn(triangle, goalOf(scene));
        expect([...weights].sort((p, q) => p - q)).toEqual(near([0, 0.5, 0.5]));
        expect(position[1]).toBeCloseTo(1, 12);
      }
    },
  },
  "off-the-edge": {
    word: "At the edge",
    holds(scene) {
      expect(walkOf(scene)).toMatchObject({ arrived: false, barrier: undefined });
      expect(walkOf(scene).end.weights[1]).toBeCloseTo(0, 9);
      expect(locate(floorOf(scene), goalOf(scene))).not.toBeNull();
    },
  },
  "too-steep": {
    word: "Too steep",
    holds(scene) {
      expect(scene.dial("steepest")).toBe(45);
      expect(slopeOf(walkOf(scene).barrier)).toBeCloseTo((Math.acos(0.6) * 180) / Math.PI, 9);
      expect(slopeOf(walkOf(scene).barrier)).toBeCloseTo(53.13, 2);
      expect(walk(noSteeperThan(54), startOf(scene), goalOf(scene)).arrived).toBe(true);
    },
  },
  challenge: { word: "On the mesh", holds: (scene) => expect(walkOf(scene).end.position[1]).toBe(0) },
};

export const solution = { startX: -3, startZ: -1.5, goalX: 1, goalZ: -1.1 };
export const nearMiss = { ...solution, goalZ: -2 };

export function quotes(of) {
  const { triangle, weights, position } = walkOf(of("up-the-ramp").scene).end;
  const heights = [triangle.a[1], triangle.b[1], triangle.c[1]];
  const seam = walkOf(of("on-a-seam").scene).end;
  const { barrier } = walkOf(of("too-steep").scene);
  return {
    "left out: here,": LEVEL.length,
    "As the figure opens, that is": [weights.map((weight, i) => [weight, heights[i]]), position[1]],
    "this agent at height": dot(barycentric(triangle, flat(position)), heights),
    "with weights of": [Math.max(...seam.weights), Math.min(...seam.weights), seam.position[1]],
    "The bank has": [
      Math.abs(planeFromTriangle(barrier).normal[1]),
      slopeOf(barrier),
      Math.ceil(slopeOf(barrier)),
    ],
  };
}
