import { interval, support } from "../../../src/geometry/index.ts";
import { directionIn, furthestIn } from "../../../src/lessons/convex-shapes/support/lesson.tsx";
import { dot } from "../../../src/vector.ts";
import { expectQuoted } from "../quoted.ts";

const claim = (word, count) => ({
  word,
  holds(scene) {
    const d = directionIn(scene);
    const heights = furthestIn(scene).map((p) => dot(p, d));
    expectQuoted(heights, Array(count).fill(interval(scene.shape("shape"), d).max));
  },
});

export const cases = {
  box: claim("One point", 1),
  sphere: claim("One point", 1),
  capsule: claim("One point", 1),
  hull: claim("One point", 1),
  ties: claim("Tied edge", 2),
  challenge: claim("One point", 1),
};

export const solution = { turn: 30, tilt: 0 };
export const nearMiss = { turn: 35, tilt: 0 };
export const falsePasses = {
  "a box that is only an edge": { tilt: 0, shape_halfSize_x: 0, shape_halfSize_y: 0 },
};

export const quotes = (of) => ({
  "the answer is the corner": support(of("box").shape, directionIn(of("box").scene)),
});
