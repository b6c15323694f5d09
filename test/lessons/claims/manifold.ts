import { expect } from "vitest";
import { manifold } from "../../../src/geometry/index.ts";
import { clipBoxes } from "../../../src/lessons/convex-shapes/manifold/clipping.ts";
import {
  leanOf,
  runOf,
  SECONDS,
  sidewaysLeanOf,
} from "../../../src/lessons/convex-shapes/manifold/resting.ts";
import { viewOf } from "../../../src/lessons/convex-shapes/manifold/views.tsx";
import { sceneOf } from "../../../src/lessons/frame/values.ts";
import { distance } from "../../../src/vector.ts";
import { partsOf } from "../quoted.ts";

const lateLean = (scene) => Math.max(...runOf(scene).frames.slice(-10).map(leanOf));

/** The library's manifold is made of the corners that the lesson's clipping leaves. */
function clips(scene) {
  const { floor, box } = partsOf(scene);
  const { touching } = clipBoxes(floor, box);
  const { points } = manifold(floor, box);
  expect(points).toHaveLength(4);
  for (const { pointB } of points)
    expect(Math.min(...touching.map((p) => distance(p, pointB)))).toBeLessThan(1e-9);
}

export const cases = {
  "one-point": {
    word: "Rocking",
    holds(scene) {
      expect(lateLean(scene)).toBeGreaterThan(2);
      expect(lateLean(scene)).toBeLessThan(15);
      const sides = runOf(scene).frames.map((moment) => Math.sign(sidewaysLeanOf(moment)));
      expect(sides.filter((side, i) => side === -sides[i - 1]).length).toBeGreaterThan(8);
    },
  },
  "four-points": { word: "Standing", holds: (scene) => expect(lateLean(scene)).toBeLessThan(0.7) },
  clipping: { word: "Cut 2 of 4", holds: clips },
  clipped: {
    word: "Manifold",
    holds(scene) {
      clips(scene);
      const tilted = {
        box_center_x: 0.11,
        box_center_z: 0.94,
        box_rotation_x: -0.1074,
        box_rotation_y: 0.5372,
        box_rotation_z: -0.0555,
      };
      expect(viewOf(sceneOf(scene.preset, { ...scene.values, ...tilted })).verdict.detail).toMatch(
        /: 3\. The manifold keeps 3\./,
      );
    },
  },
  "edge-on-edge": {
    word: "Edge on edge",
    holds(scene) {
      const { floor, box } = partsOf(scene);
      expect([clipBoxes(floor, box), manifold(floor, box).points.length]).toEqual([null, 1]);
    },
  },
  challenge: { word: "Manifold", holds: clips },
};

export const solution = { box_center_x: 0, box_center_z: 0 };
export const nearMiss = { ...solution, box_rotation_y: 0 };
export const falsePasses = { "a box that hovers": { ...solution, box_center_y: 0.4 } };

export function quotes(of) {
  const { floor, box } = of("clipped");
  return {
    "never settles. Each is": SECONDS,
    "Here there are": [clipBoxes(floor, box).touching.length, manifold(floor, box).points.length],
  };
}
