// The scenes on which GJK is most easily stopped too soon, found as those of tightest.ts are.
import { makeShape } from "../../geometry/construct.ts";
import { WORLD_AXES } from "../../geometry/rotation.ts";
import type { ConvexKind, ConvexShape } from "../../geometry/shapes.ts";
import { turned, withField } from "./edit.ts";
import type { Pair } from "./scene.ts";
import { ofKinds, type SketchedPair } from "./sketches.ts";

// prettier-ignore
const TIGHTEST: readonly SketchedPair[] = [
  // The least that a round gains on the way to a hit.
  [["hull", { points: [-0.07, 0.24, 0.014, 1, 0.4, 0, 0.0444, -0.06, 0.134, -0.0332, -0.02, 0.045, -0.089, 0.06, -0.041, -0.002, 0.47, 0.126, -0.0696, -0.053, -0.0634], position: [0.9882, -0.4508, 0.3487], quaternion: [0, 0, 0.2, 1] }],
   ["point", { position: [0.966, -0.46, 0.372] }]],
  [["hull", { points: [0.5, 0.035, 0.164, -0.34, -0.0525, 0.001, 0, -1, 0, -0.07, -0.022, 0.013, 0, 0, 0.1], position: [-0.7022, 1.0581, -0.3272], quaternion: [0.99, 0.058, -0.1196, 0.023] }],
   ["segment", { start: [-0.7637, 1.1055, -0.309], end: [-0.896, 0.9458, -0.548] }]],
  [["hull", { points: [0, 0, 0.3, -0.08, 0.146, 0.057, 0.0176, 0.0176, 0.05356, -0.05, -0.1, 0.104, -0.096, -0.05, 0.12], position: [0.0623, 0.732, 0.474], quaternion: [-0.53, 0.228, -0.52, 0.632] }],
   ["ray", { origin: [-0.234, 2.708, 0.303], direction: [0.186, -0.9783, 0.091] }]],
  [["hull", { points: [0.024, 0.05, 0.115, -0.108, -0.035, 0.093, 0, -0.2, 0, -0.055, -0.0353, -0.182], position: [0.5506, -0.1149, 0.715], quaternion: [-0.015, -0.028, -0.032, 1] }],
   ["triangle", { a: [0.3827, -0.1376, 0.97], b: [0.706, -0.05, 0.506], c: [0.508, -0.1386, 0.7236] }]],
  [["hull", { points: [0, 0, -0.1, 0.0583, -0.003, 0.0123, -0.0164, -0.105, -0.0178, 0.055, 0.056, 0.042, -0.06, 0.15, -0.025], position: [-0.6207, 0.0196, 0.4526], quaternion: [-0.212, 0.003, 0.006, -0.98] }],
   ["sphere", { center: [-0.6016, 0.0014, 0.5086], radius: 0.0568 }]],
  [["hull", { points: [-12, 3, -3, 2, 3, -2, 0.176, 0.226, 0.115, 0.054, 0.105, -0.086], position: [0.739, -0.435, 0.8128], quaternion: [-0.575, 0.454, -0.557, 0.39] }],
   ["capsule", { start: [0.684, -0.548, 0.9167], end: [0.897, -0.734, 0.8524], radius: 0.2107 }]],
  [["hull", { points: [-0.2148, 0.13643, -0.004, -1, -1, 0, 0.01, 0.075, 0.17, 0.092, 0.106, 0.042, 0.155, 0.105, -0.14], position: [-0.4, 0.9073, -0.52], quaternion: [-0.0435, 0.703, 0.0516, 0.71] }],
   ["aabb", { center: [-0.3, 1.07738, -0.607], halfSize: [0.1, 0.06814, 0.151] }]],
  [["hull", { points: [0, -1, -6, 0.2, 0, 0, 0.01, 0.036, 7, -0.0235, 0.002, -9, -0.048, 0.013, 0], position: [0.806, -0.4548, 0.7], quaternion: [0.001, 0.0004, 0, 1] }],
   ["obb", { center: [0.2438, -0.7757, -2.1], halfSize: [0.0507, 0.0502, 10], quaternion: [-0.05384, 0.0874, 0.1, 0.99] }]],
  [["hull", { points: [0.02, 0.004, 0.017, 0.0178, -0.0905, 0.1052, 0.1103, 0.0022, 0.1005, 0, -0.1, 0], position: [-0.2848, -0.702, 0.71254], quaternion: [-0.3687, -0.175, 0.674, -0.616] }],
   ["hull", { points: [0, 0, 0, 0, -0.1, 0, 0.031, -0.084, 0.174, 0.0993, -0.0317, 0.076, 0.106, -0.012, 0.0013], position: [-0.4102, -0.8796, 0.7817], quaternion: [0.772, -0.143, -0.388, -0.482] }]],
  // The same, as a share of the distance.
  [["hull", { points: [2, 6, 2, 0, 0, 0.1, -5, -0.042, -0.042, 9.9, -0.0054, -0.0022, -6.78, 0.0309, -0.05035, 0, -0.006, -0.0441], position: [0.39, 0.084, 0.6975], quaternion: [-0.297, 0.9048, -0.0344, -0.3033] }],
   ["sphere", { center: [7.5582, -0.207, 7.7572], radius: 10.0322 }]],
  [["hull", { points: [2, -1, 6, 0.5, 0.008, 10.6, 6, 0.034, -1, 3.4, 0.042, 4.3, 5, 0, -7], position: [0.5376, -0.93, 0.9], quaternion: [0.0069, -0.0031, 0.8393, 0.54357] }],
   ["capsule", { start: [-9.9837, -1.998, 5.3], end: [-11, -3, 5], radius: 10.026 }]],
  // The same, times the distance.
  [["hull", { points: [0.005, 0.1, 0.0474, 1.3, -1, -1, -0.008, -0.074, 0.0515, -0.02, -0.4, -0.015, 0.9, 0, 0], position: [-0.0904, -0.816, 0.2356], quaternion: [-0.06, 0.1, -0.08, 1] }],
   ["capsule", { start: [-0.172, -0.817, 0.268], end: [-0.022, -0.98, 0.409], radius: 0.05 }]],
  [["hull", { points: [-0.048, -0.045, 0.037, 1, 0, -1, -0.036, 0.0124, 0.0142, 0, 0, -1, 0, 0.05, -0.037], position: [-0.703, -0.8765, 0.8245], quaternion: [0.4, 0.35, 0.21, -0.8] }],
   ["sphere", { center: [-0.73, -0.8303, 0.782], radius: 0.05 }]],
  // The most rounds.
  [["hull", { points: [-8, 6, 1, 11, 0, -6, -2.7, -0.2, -7, -2, 2, 13, -6, 1, -7, -2.5, -0.32, -4.1, 9, -1, 9], position: [-0.52, 3.16, 0.3], quaternion: [0.51, 0.708, 0.356, -0.33] }],
   ["point", { position: [0.36, -1.6, 0.24] }]],
  [["hull", { points: [1, -0.4, 0, 0.7, 0.2, 2.2, 0, -0.5, 1.3, 0, 1, -3, -0.024, -0.01, 0.88, -0.4, 0.4, -1], position: [2.015, 6.5, -0.92], quaternion: [-0.172, -0.076, -0.23, -0.96] }],
   ["segment", { start: [2.5, -2.5, -1], end: [2.3, 6.533, 0.06] }]],
  [["hull", { points: [4, -1.4, 0.5, 1, -5, 0, 3.98, -2.775, -0.167, 5.04871, 0.14582, -1.1194, 3.53906, -3.53565, -0.10674], position: [-3.52256, -1.26829, 0.02656], quaternion: [-0.5293520410865342, -0.30457897236193215, -0.7798271964783953, 0.13743220083050392] }],
   ["ray", { origin: [-4.28725, 3.06153, 2.98578], direction: [-0.7611255565427937, -0.6455295887297481, -0.063] }]],
  [["hull", { points: [7.76, -1, -2.9, 3.05449, 0.485, 1.64, 3.643, 0.354, -0.1, 8.1, -2, 3, 7.5, -0.82, 0, 4, -0.9, 8, 7, -5, 1], position: [0.46, 1.52, 0.26436], quaternion: [0.015297, -0.22346, 0.62139, 0.7508039] }],
   ["triangle", { a: [-1.23465, 4.18, 5.073], b: [1.99, 6.707, 0.3552], c: [-12, 3, 5] }]],
  [["hull", { points: [-1, -8, -8, 0.8, -7, -5.5, -0.3, 6, -4, 1.1, -7, 0, -1, 7, 9, -0.2, -1, -9, 0.66, 2, -3.8, 0.55, 6.5, -0.4], position: [1.2, 1.24, -1.58], quaternion: [0.783, 0.546, -0.029, 0.29] }],
   ["sphere", { center: [5.9, 9.48, -1.53], radius: 8.15 }]],
  [["hull", { points: [-1.1, -5, 5, -0.7, 0.6, -2, 2, 4.18, -1.49, 2, 2, 11, 8, 1, -4.4, -1, 0.8, -1.6652], position: [-0.58, 0.52, -1.26], quaternion: [-0.03, 0.20065, -0.6432, 0.74] }],
   ["capsule", { start: [14, 2.9, -4], end: [-0.5, 1.7, -3.1], radius: 0.1 }]],
  [["hull", { points: [-5.8, -2.7, 7.6, 0, 5, -6, -0.31, -4.7, -4.8, 0, -1, -9, 8, -6, 7, -1.5, -3.4, -3.5, -6, 0.4, 4.3], position: [2, 5.86, -2.24], quaternion: [0.22, 0.83, -0.165, 0.5] }],
   ["aabb", { center: [0, 1.22, 4.8], halfSize: [1.2, 2.423, 4] }]],
  [["hull", { points: [-5.8, -2.7, 7.6, 0, 5, -6, -0.31, -4.7, -4.8, 0, -1, -9, 8, -6, 7, -1.5, -3.4, -3.5, -6, 0.4, 4.3], position: [2, 5.86, -2.24], quaternion: [0.22, 0.83, -0.165, 0.5] }],
   ["obb", { center: [0, 1.22, 4.8], halfSize: [1.2, 2.423, 4], quaternion: [0, 0, 0, 1] }]],
  [["hull", { points: [-5.77, -2.7, 7.6, 0, 5, -6, -0.31, -4.7, -4.8, 0, -1, -9, 8, -6, 7, -1.5, -3.4, -3.5, -6, 0.4, 4.32], position: [2, 5.86, -2.24], quaternion: [0.22, 0.826, -0.165, 0.494] }],
   ["hull", { points: [-1, -2.4, -4, -1, -2, 4, -1, 2.423, -4.008, 1.2, -2, -4, 1.2, 2.42, -4.01], position: [0, 1.22, 4.8], quaternion: [0, 0, 0, 1] }]],
];

/** Quarter turns about these axes, one after another, put a cube in each of its 24 poses. */
const AXES_OF_TURNS = [0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 2, 2, 0, 0, 2, 0, 1, 2, 0, 0, 0, 2, 1];

function quarterTurned(shape: ConvexShape, axis: number): ConvexShape {
  const [i, j] = [(axis + 1) % 3, (axis + 2) % 3];
  const next = turned(shape, WORLD_AXES[i]!, WORLD_AXES[j]!);
  if (next.kind !== "aabb") return next;
  const { halfSize } = next;
  return withField(
    next,
    "halfSize",
    halfSize.map((half, k) => (k === axis ? half : halfSize[i + j - k]!)),
  );
}

/** GJK's path hangs on its first corner, so each scene comes in every turn: one suits any direction to start in. */
export const tightestHullScenes = (kindA: ConvexKind, kindB: ConvexKind): Pair[] =>
  ofKinds(TIGHTEST, kindA, kindB).flatMap(([p, q]) => {
    let pair: Pair = [makeShape(...p), makeShape(...q)];
    return AXES_OF_TURNS.map((axis) => (pair = [quarterTurned(pair[0], axis), quarterTurned(pair[1], axis)]));
  });
