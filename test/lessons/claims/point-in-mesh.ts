import { expect } from "vitest";
import { countIn } from "../../../src/lessons/meshes/point-in-mesh/count.ts";
import { windingNumber, zeroWeights } from "../../../src/lessons/meshes/point-in-mesh/crossings.ts";

/** The solid, as a block less its notch. */
const isInside = ([x, y, z]) =>
  Math.abs(x) < 2.5 && Math.abs(y) < 1.5 && Math.abs(z) < 0.8 && (Math.abs(x) > 1 || y < -0.5);

/** `zeros` has, for each hit, how many of its weights are 0. */
const claim = (word, zeros) => ({
  word,
  holds(scene) {
    const { hits, says, truth } = countIn(scene);
    expect(hits.map(zeroWeights)).toEqual(zeros);
    expect(truth).toBe(isInside(scene.shape("ray").origin) ? "inside" : "outside");
    expect(says !== truth).toBe(word === "Miscounted");
  },
});

export const cases = {
  inside: claim("Inside", [0, 0, 0]),
  outside: claim("Outside", [0, 0, 0, 0]),
  edge: claim("Miscounted", [1, 1]),
  corner: claim("Miscounted", [2, 2, 2, 2]),
  graze: claim("Outside", [1, 1]),
  hole: claim("Miscounted", [0, 0]),
  challenge: claim("Inside", [0]),
};

const rightwards = { ray_direction_x: 1, ray_direction_y: 0 };
export const solution = { ray_origin_x: 0, ...rightwards };
export const nearMiss = rightwards;
export const falsePasses = {
  "a point on the surface": { ray_origin_y: 1.5 },
  "a ray through one seam of the closed mesh": { hole: 0, ray_origin_x: 0, ray_origin_y: 0.5, ...rightwards },
};

export function quotes(of) {
  const count = (preset) => countIn(of(preset).scene).hits.length;
  return {
    "The ray above crosses": count("inside"),
    "this one crosses": count("outside"),
    "One crossing counts as": count("edge"),
    "which here makes": count("corner"),
    "this ray also has": count("graze"),
    "{4\\pi}": [],
    "so here w =": windingNumber(of("hole").ray.origin, countIn(of("hole").scene).mesh),
  };
}
