import { expect } from "vitest";
import { barycentric, intersects } from "../../../src/geometry/index.ts";
import { along } from "../../../src/vector.ts";
import { near } from "../near.ts";

/** Where the ray's line meets the triangle's plane, z = 0, and from which side it comes. */
const claim = (word, t, weights, side = "front") => ({
  word,
  holds(scene) {
    const [ray, triangle] = [scene.shape("ray"), scene.shape("triangle")];
    const p = along(ray.origin, ray.direction, t);
    expect(p[2]).toBeCloseTo(0, 9);
    expect(barycentric(triangle, p)).toEqual(near(weights));
    expect(ray.origin[2] > 0 ? "front" : "back").toBe(side);
    expect(intersects(ray, triangle)).toBe(word === "Hit");
  },
});

export const cases = {
  "barycentric-hit": claim("Hit", 4.5, [0.2, 0.5, 0.3]),
  "plane-only": claim("Miss", 3, [0.8, -0.3, 0.5]),
  "through-edge": claim("Hit", 4.5, [0, 0.75, 0.25]),
  "from-behind": claim("Hit", 4.5, [0.2, 0.5, 0.3], "back"),
  "pointing-away": claim("Miss", -3, [0.2, 0.5, 0.3]),
  challenge: claim("Hit", 4.5, [0.2, 0.5, 0.3]),
};

export const solution = { ray_origin_x: 1.5 };
export const nearMiss = { ray_origin_x: 3 };

export function quotes(of) {
  const solved = (name) => {
    const { ray, triangle } = of(name);
    const t = -ray.origin[2] / ray.direction[2];
    return [t, ...barycentric(triangle, along(ray.origin, ray.direction, t))];
  };
  return {
    "Above, t =": solved("barycentric-hit"),
    "edge ca, and \\beta =": solved("plane-only")[2],
    "Here \\alpha =": solved("through-edge")[1],
    "But t =": solved("pointing-away")[0],
  };
}

export const falsePasses = {
  "a ray in the plane": {
    ray_origin_x: 3,
    ray_origin_y: 3,
    ray_origin_z: 0,
    ray_direction_y: 0,
    ray_direction_z: 0,
  },
};
