import { expect } from "vitest";
import { contact } from "../../../src/geometry/index.ts";
import { distance } from "../../../src/geometry/vector.ts";

const gap = (scene) => contact(scene.shape("a"), scene.shape("b")).distance;
const centres = (scene) => distance(scene.shape("a").center, scene.shape("b").center);
const radiiDiffer = (scene) => scene.shape("a").radius - scene.shape("b").radius;

export const cases = {
  apart: { word: "Separate", holds: (scene) => expect(gap(scene)).toBeGreaterThan(0.5) },
  touching: { word: "Touching", holds: (scene) => expect(centres(scene)).toBeCloseTo(1.25 + 0.75, 12) },
  overlapping: {
    word: "Overlapping",
    holds(scene) {
      expect(gap(scene)).toBeLessThan(0);
      expect(centres(scene)).toBeGreaterThan(radiiDiffer(scene));
    },
  },
  contained: { word: "Inside", holds: (scene) => expect(centres(scene)).toBeLessThan(radiiDiffer(scene)) },
  challenge: { word: "Separate", holds: (scene) => expect(gap(scene)).toBeGreaterThan(0) },
};

export const solution = { b_center_x: 1.2 };
export const nearMiss = { b_center_x: 1.1 };
