import { expect } from "vitest";
import { raycast } from "../../../src/geometry/index.ts";
import { along, distance } from "../../../src/geometry/vector.ts";

/** Both roots are on the surface, and the hit is the first t from 0 on that lies between them. */
const claim = (word, enter, leave) => ({
  word,
  holds(scene) {
    const [ray, ball] = [scene.shape("ray"), scene.shape("ball")];
    for (const t of [enter, leave])
      expect(distance(along(ray.origin, ray.direction, t), ball.center)).toBeCloseTo(1.25, 9);
    if (leave < 0) expect(raycast(ray, ball)).toBeNull();
    else expect(raycast(ray, ball).distance).toBeCloseTo(Math.max(0, enter), 5);
  },
});

export const cases = {
  "two-roots": claim("Hit", 2, 4),
  tangent: claim("Hit", 3, 3),
  miss: {
    word: "Miss",
    holds(scene) {
      const [ray, ball] = [scene.shape("ray"), scene.shape("ball")];
      expect(distance(along(ray.origin, ray.direction, 3), ball.center)).toBe(2);
      expect(raycast(ray, ball)).toBeNull();
    },
  },
  "from-inside": claim("Hit", -0.5, 1.5),
  behind: claim("Miss", -3, -1),
  challenge: claim("Hit", 2, 4),
};

export const solution = { ray_origin_x: 0.5 };
export const nearMiss = { ray_origin_x: 1.1 };
