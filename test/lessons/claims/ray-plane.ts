import { expect } from "vitest";
import { raycast } from "../../../src/geometry/index.ts";
import { signedDistance } from "../../../src/lessons/foundations/measures.ts";
import { dot } from "../../../src/vector.ts";
import { near } from "../near.ts";

/** The start's signed distance, its rate of change, and the t of the hit if there is one. */
const claim = (s, rate, t) => ({
  word: t === null ? "Miss" : "Hit",
  holds(scene) {
    const [ray, plane] = [scene.shape("ray"), scene.shape("plane")];
    expect([dot(plane.normal, ray.origin) - plane.distance, dot(plane.normal, ray.direction)]).toEqual(
      near([s, rate]),
    );
    expect(raycast(ray, plane)?.distance ?? null).toEqual(t === null ? null : expect.closeTo(t, 9));
  },
});

export const cases = {
  hit: claim(3, -0.6, 5),
  behind: claim(1.5, 0.6, null),
  parallel: claim(1.5, 0, null),
  "in-plane": claim(0, 0, 0),
  challenge: claim(1.5, -0.6, 2.5),
};

export const solution = { ray_direction_y: -0.04 };
export const nearMiss = { ray_direction_y: 0 };

export function quotes(of) {
  const course = ({ ray, plane }) => {
    const [s, loss] = [signedDistance(plane, ray.origin), -dot(plane.normal, ray.direction)];
    return [s, loss, s / loss];
  };
  return { "The ray above starts": course(of("hit")), "gets an answer: t =": course(of("behind"))[2] };
}
