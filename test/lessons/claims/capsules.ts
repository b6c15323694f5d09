import { expect } from "vitest";
import { contact, sweep, triangleMesh } from "../../../src/geometry/index.ts";
import { normalize, sub } from "../../../src/vector.ts";
import {
  bodyAt,
  goalOf,
  moveAndSlide,
  moveOf,
  RADIUS,
  startOf,
  sweepAndSlide,
  wallsOf,
  wishOf,
} from "../../../src/lessons/in-a-game/capsules/move.ts";

const near = (values) => values.map((value) => expect.closeTo(value, 9));
const feet = (scene) => moveOf(scene).trail.at(-1);
const moved = (scene) => sub(feet(scene), startOf(scene));
const normals = (scene) => [...moveOf(scene).pushes.values()].map(({ normal }) => normal);
const inSteps = (scene, steps) =>
  moveAndSlide(startOf(scene), wishOf(scene), steps, RADIUS, wallsOf(scene)).trail.at(-1);

export const cases = {
  slide: {
    word: "Sliding",
    holds(scene) {
      expect([RADIUS, scene.dial("steps")]).toEqual([0.5, 40]);
      expect(wishOf(scene)).toEqual([5, 0, -5]);
      expect(normals(scene)).toEqual([near([0, 0, 1])]);
      expect(moved(scene)).toEqual(near([5, 0, -2]));
      expect(contact(scene.shape("wall"), bodyAt(feet(scene), RADIUS)).relation).toBe("touching");
    },
  },
  "head-on": {
    word: "Stopped",
    holds(scene) {
      expect(wishOf(scene)).toEqual([0, 0, -5]);
      expect(moved(scene)).toEqual(near([0, 0, -2]));
    },
  },
  corner: {
    word: "Stopped",
    holds(scene) {
      expect(normals(scene)).toEqual([near([0, 0, 1]), near([-1, 0, 0])]);
      for (const wall of wallsOf(scene))
        expect(contact(wall, bodyAt(feet(scene), RADIUS)).relation).toBe("touching");
    },
  },
  kerb: {
    word: "Stepped up",
    holds(scene) {
      expect(feet(scene)[1]).toBeCloseTo(0.2, 9);
      const touching = contact(scene.shape("kerb"), bodyAt([-0.4, 0, 0], RADIUS));
      expect(touching).toMatchObject({ relation: "touching", normal: near([-0.8, 0.6, 0]) });
      expect(normals(scene)[0][1]).toBeGreaterThanOrEqual(0.6);
    },
  },
  tunnelling: {
    word: "Tunnelled",
    holds(scene) {
      expect(scene.dial("steps")).toBe(1);
      expect(feet(scene)).toEqual(goalOf(scene));
      expect(normals(scene)).toEqual([]);
      expect(scene.shape("wall").halfSize[2]).toBe(0.1);
      // Steps that go less than 0.6 towards the wall are safe, as 5 / 9 is.
      for (let steps = 9; steps <= 60; steps++) expect(inSteps(scene, steps)[2]).toBeCloseTo(0, 9);
      expect(inSteps(scene, 4)[2]).toBeLessThan(-1);
    },
  },
  swept: {
    word: "Sliding",
    holds(scene) {
      // It meets the wall a skin late.
      expect(moveOf(scene).trail).toEqual([
        near([-3, 0, 2]),
        near([-1 + 1e-6, 0, 0]),
        near(inSteps(scene, 40)),
      ]);
      expect(normals(scene)).toEqual([near([0, 0, 1])]);
      for (const far of [3, 30, 3000]) {
        const { trail } = sweepAndSlide([0, 0, 2], [1, 0, -far], RADIUS, wallsOf(scene));
        expect(trail.at(-1)).toEqual(near([1, 0, 0]));
      }
      const floorAndWall = triangleMesh({
        vertices: [
          [-9, 0, 9],
          [9, 0, 9],
          [0, 0, -9],
          [-9, 0, 0],
          [9, 0, 0],
          [0, 9, 0],
        ],
        indices: [0, 1, 2, 3, 4, 5],
      });
      expect(sweepAndSlide([0, 0, 2], [1, 0, -5], RADIUS, [floorAndWall]).trail.at(-1)).toEqual(
        near([1, 0, RADIUS]),
      );
    },
  },
  challenge: { word: "Stopped", holds: (scene) => expect(feet(scene)).toEqual(near([-2, 0, 0])) },
};

export const solution = { goal_position_x: 3, goal_position_z: -5 };
export const nearMiss = { steps: 1 };

export function quotes(of) {
  const { scene, wall } = of("slide");
  const { trail, pushes } = moveOf(scene);
  const [wish, moved] = [wishOf(scene), sub(trail.at(-1), trail[0])];
  const height = 2 * of("kerb").kerb.halfSize[1];
  const drop = RADIUS - height;
  return {
    "the player asks for": [wish, pushes.get(wall).normal, moved[0], -wish[2], -moved[2]],
    "This kerb is": [height, drop, RADIUS, normalize([-Math.sqrt(RADIUS ** 2 - drop ** 2), drop, 0])],
    "first touches the wall at": [sweep(bodyAt(trail[0], RADIUS), wall, wish).time, scene.dial("steps")],
    "towards it, here": RADIUS + of("tunnelling").wall.halfSize[2],
  };
}

export const falsePasses = {
  "a flight over the wall": { goal_position_y: 12 },
  "round the end of the wall": {
    goal_position_x: -5,
    goal_position_z: -5,
    start_position_x: -3,
    start_position_z: 0.5,
  },
  "a wall cut down to a post": { left_halfSize_x: 0.05, left_center_x: -1.96 },
};
