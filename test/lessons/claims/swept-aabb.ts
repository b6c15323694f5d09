import { expect } from "vitest";
import { sweep } from "../../../src/geometry/index.ts";
import { runIn, verdictOf } from "../../../src/lessons/moving-shapes/swept-aabb/run.ts";
import { spansOf } from "../../../src/lessons/moving-shapes/swept-aabb/slide.ts";
import { expectQuoted } from "../quoted.ts";

const claim = (word, end) => ({
  word,
  holds(scene) {
    expect(verdictOf(scene).word).toBe(word);
    expectQuoted(runIn(scene).legs.at(-1).to, [...end, 0]);
  },
});

export const cases = {
  grow: claim("Hit", [-1, 0]),
  miss: claim("Miss", [0, 2.1]),
  slide: claim("Slid", [-0.9, 1.4]),
  seam: claim("Caught", [-0.5, -0.2]),
  skin: claim("Slid", [2.2, -0.1]),
  challenge: claim("Hit", [-1, 0]),
};

export const solution = { end_position_y: 1.9 };
export const nearMiss = { end_position_y: 1 };
export const falsePasses = {
  "a miss": { end_position_y: 4 },
  "ending in the wall": { end_position_x: -0.8 },
  "starting in the wall": { box_center_x: -0.8, end_position_x: -3 },
  "a taller box": { box_halfSize_y: 3, box_center_y: 2, end_position_y: 2 },
};

export function quotes(of) {
  const run = (name) => runIn(of(name).scene);
  const spans = ({ box, walls, move }) => spansOf(box, walls[0], move);
  const time = ({ box, walls, move }) => sweep(box, walls[0], move).time;
  const [x, y] = spans(run("miss"));
  return {
    "Above, it is in": [spans(run("grow")).slice(0, 2), time(run("grow"))],
    "leaves the y slab at": [y[1], x[0]],
    "This box hits at": [time(run("slide")), (1 - time(run("slide"))) * run("slide").move[1]],
    "With a skin of": of("skin").scene.dial("skin"),
  };
}
