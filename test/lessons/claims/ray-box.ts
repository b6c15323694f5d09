import { expect } from "vitest";
import { aabb, ray, raycast } from "../../../src/geometry/index.ts";
import { toBoxFrame } from "../../../src/geometry/box.ts";
import { near } from "../near.ts";

const hitIn = (scene) => raycast(scene.shape("ray"), scene.shape("box"));

/** Where the ray enters and leaves each slab of the box from −1 to 1. */
function slabsOf(scene) {
  const { origin, direction } = scene.shape("ray");
  const crossings = origin.map((o, i) => [(-1 - o) / direction[i], (1 - o) / direction[i]]);
  return {
    entries: crossings.map((pair) => Math.min(...pair)),
    exits: crossings.map((pair) => Math.max(...pair)),
  };
}

const level = (word, inSlab) => ({
  word,
  holds(scene) {
    const { origin, direction } = scene.shape("ray");
    expect(direction[1]).toBe(0);
    expect(Math.abs(origin[1]) < 1).toBe(inSlab);
    expect(hitIn(scene) !== null).toBe(inSlab);
  },
});

export const cases = {
  slabs: {
    word: "Hit",
    holds(scene) {
      const { entries, exits } = slabsOf(scene);
      expect(entries).toEqual(near([3.5, 2.33, 1.75], 2));
      expect([exits[0], Math.min(...exits)]).toEqual(near([5.83, 5.83], 2));
      expect(hitIn(scene).distance).toBeCloseTo(3.5, 9);
    },
  },
  miss: {
    word: "Miss",
    holds(scene) {
      const { entries, exits } = slabsOf(scene);
      expect([exits[0], entries[1]]).toEqual(near([5.83, 7], 2));
      expect(hitIn(scene)).toBeNull();
    },
  },
  "parallel-inside": level("Hit", true),
  "parallel-outside": level("Miss", false),
  "own-frame": {
    word: "Hit",
    holds(scene) {
      const [{ origin, direction }, box] = [scene.shape("ray"), scene.shape("box", "obb")];
      const local = ray({ origin: toBoxFrame(box, origin), direction: toBoxFrame(box, direction) });
      expect(raycast(local, aabb({ halfSize: box.halfSize })).distance).toBeCloseTo(hitIn(scene).distance, 9);
    },
  },
  challenge: { word: "Hit", holds: (scene) => expect(hitIn(scene).normal).toEqual(near([-1, 0, 0])) },
};

export const solution = { ray_origin_y: 3 };
export const nearMiss = { ray_origin_y: 3, ray_origin_z: 0.9 };

export function quotes(of) {
  const crossings = ({ ray, box }, i) =>
    [-1, 1]
      .map((side) => (box.center[i] + side * box.halfSize[i] - ray.origin[i]) / ray.direction[i])
      .sort((p, q) => p - q);
  const [x, y, z] = [0, 1, 2].map((i) => crossings(of("slabs"), i));
  return {
    "enters the z slab at": [
      z[0],
      y[0],
      x[0],
      x[1],
      raycast(of("slabs").ray, of("slabs").box).distance,
      x[1],
    ],
    "left the x slab at": [crossings(of("miss"), 0)[1], crossings(of("miss"), 1)[0]],
  };
}

export const falsePasses = {
  "a hit on an edge": {
    ray_origin_x: -3,
    ray_origin_y: 3,
    ray_origin_z: 2,
    ray_direction_x: 1,
    ray_direction_y: -1,
    ray_direction_z: -1,
  },
  "a start on the wall of a slab": {
    box_center_x: -1.2,
    ray_origin_x: -2.2,
    ray_origin_y: 3,
    ray_origin_z: 2,
    ray_direction_x: 1,
    ray_direction_y: -2,
    ray_direction_z: -2,
  },
};
