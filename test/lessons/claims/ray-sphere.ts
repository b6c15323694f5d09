import { expect } from "vitest";
import { raycast } from "../../../src/geometry/index.ts";
import { along, cross, distance, dot, length, sub } from "../../../src/vector.ts";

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

export function quotes(of) {
  const solved = (name) => {
    const { ray, ball } = of(name);
    const offset = sub(ball.center, ray.origin);
    const [m, d] = [dot(offset, ray.direction), length(cross(offset, ray.direction))];
    const h = Math.sqrt(ball.radius ** 2 - d ** 2);
    return { m, d, r: ball.radius, h, roots: [m - h, m + h] };
  };
  return {
    "Above, m =": Object.values(solved("two-roots")),
    "they are one, t =": solved("tangent").roots[0],
    "The roots are": solved("from-inside").roots,
    "glass ball wants": solved("from-inside").roots[1],
    "Two real roots,": solved("behind").roots,
  };
}

export const falsePasses = {
  "a centre that is level with the start": { ray_origin_x: 0.1 + 0.2, ball_center_x: 0.3 },
};
