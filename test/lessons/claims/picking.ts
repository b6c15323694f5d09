import { expect } from "vitest";
import {
  cameraOf,
  clickOf,
  HEIGHT,
  pixelAt,
  rayThrough,
  WIDTH,
} from "../../../src/lessons/in-a-game/picking/camera.ts";
import { hitsOf } from "../../../src/lessons/in-a-game/picking/pick.ts";
import { TRIANGLE_COUNT, WORLD } from "../../../src/lessons/in-a-game/picking/world.ts";

const near = (values, digits = 2) => values.map((value) => expect.closeTo(value, digits));
const names = (scene) => hitsOf(scene).map(({ thing }) => thing.name);

export const cases = {
  "nearest-triangle": {
    word: "Picked the gem",
    holds(scene) {
      expect(TRIANGLE_COUNT).toBe(26);
      expect(WORLD.map(({ name }) => name)).toEqual(["tent", "crate", "gem"]);
      expect(clickOf(scene)).toEqual([128, 70]);
      expect(cameraOf(scene).halfHeight).toBeCloseTo(0.325, 3);
      expect(names(scene)).toEqual(["gem", "gem", "crate", "crate"]);
      expect(hitsOf(scene).map(({ distance }) => distance)).toEqual(near([4.6, 4.99, 6.31, 7.29]));
      for (const { point } of hitsOf(scene))
        expect(pixelAt(cameraOf(scene), point)).toEqual(near([128, 70], 9));
    },
  },
  "shared-edge": {
    word: "Picked the crate",
    holds(scene) {
      const camera = cameraOf(scene);
      expect(clickOf(scene)).toEqual([160, 100]);
      expect(rayThrough(camera, clickOf(scene)).direction).toEqual(near(camera.forward, 12));
      const [first, second] = hitsOf(scene);
      expect(first.triangle).not.toBe(second.triangle);
      for (const { distance, barycentric } of [first, second]) {
        expect(distance).toBeCloseTo(6.5, 12);
        expect(Math.min(...barycentric)).toBeCloseTo(0, 12);
      }
    },
  },
  miss: { word: "Nothing picked", holds: (scene) => expect(names(scene)).toEqual([]) },
  "wide-angle": {
    word: "Nothing picked",
    holds(scene) {
      expect(clickOf(scene)).toEqual([128, 70]);
      expect(scene.dial("fieldOfView")).toBe(70);
      expect(cameraOf(scene).halfHeight).toBeCloseTo(0.7, 3);
      expect(names(scene)).toEqual([]);
    },
  },
  challenge: { word: "Picked the tent", holds: (scene) => expect(names(scene)).toEqual(["tent", "tent"]) },
};

export const solution = { walk: -25, pixelX: 165, pixelY: 72 };
export const nearMiss = { walk: -5, pixelX: 135, pixelY: 72 };

export function quotes(of) {
  const [near, wide] = [of("nearest-triangle").scene, of("wide-angle").scene];
  const [[x, y], hits] = [clickOf(near), hitsOf(near)];
  return {
    "Here the screen is": [WIDTH, HEIGHT, x, y, (2 * x) / WIDTH - 1, 1 - (2 * y) / HEIGHT],
    "/ 2), which is": [cameraOf(near).halfHeight, near.dial("fieldOfView")],
    "This ray meets": [hits.length, TRIANGLE_COUNT, hits.map((hit) => hit.distance)],
    "both report t =": hitsOf(of("shared-edge").scene)[1].distance,
    "This is pixel": [clickOf(wide), wide.dial("fieldOfView"), cameraOf(wide).halfHeight],
  };
}
