import { interval } from "../../../geometry/index.ts";
import { length, type Vec3 } from "../../../vector.ts";
import type { LessonDefinition, Preset } from "../../frame/index.ts";
import { NOISE } from "../../kit/numbers.ts";
import { tooThin } from "../checks.ts";
import { boxesOf, PushedOut } from "./PushedOut.tsx";
import { wayOut } from "./wayOut.ts";
import { ko } from "./ko.ts";

const wallAndCrate = (x: number): Preset["shapes"] => ({
  a: { kind: "aabb", label: "A", center: [0, 0, 0], halfSize: [0.4, 1.2, 0.8] },
  b: { kind: "aabb", label: "B", center: [x, 0.2, 0], halfSize: [0.8, 0.6, 0.6] },
});

const camera = { view: [0.15, 0.2, 1], target: [0, -0.15, 0], zoom: 0.9 } as const;

const tile = { kind: "aabb", label: "A", center: [0, -0.5, 0], halfSize: [1.8, 0.5, 1.2] } as const;
const UP: Vec3 = [0, 1, 0];

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    "least-overlap": {
      description: "A crate sunk 0.5 into a wall, and a green outline where the shortest move leaves it.",
      shapes: wallAndCrate(0.7),
      ...camera,
    },
    "other-side": {
      description: "The crate is in the wall's other side: the same axis, and the opposite way out.",
      shapes: wallAndCrate(-0.7),
      ...camera,
    },
    "right-through": {
      description: "The crate sticks out on both sides, and must move farther than the wall is thick.",
      shapes: wallAndCrate(0.2),
      ...camera,
    },
    turned: {
      description: "A tilted crate has dropped on to the edge of a step, and is pushed out at a slant.",
      shapes: {
        a: { ...tile, center: [-0.6, -0.5, 0], halfSize: [1.2, 0.5, 1] },
        b: {
          kind: "obb",
          label: "B",
          center: [0.7, 0.15, 0],
          halfSize: [0.9, 0.6, 0.6],
          rotation: [0, 0, -0.6],
        },
      },
      view: [0.15, 0.2, 1],
      zoom: 0.8,
    },
    challenge: {
      description: "A crate sunk a little way into a floor tile.",
      shapes: { a: tile, b: { kind: "aabb", label: "B", center: [0, 0.3, 0], halfSize: [0.6, 0.6, 0.6] } },
      view: [0.15, 0.25, 1],
      zoom: 0.9,
    },
  },
  Drawing: PushedOut,
  challenge: {
    task: "Keep B sunk no more than 0.4 below the top of the tile, and find a place where it is pushed sideways.",
    check(scene) {
      const [a, b] = boxesOf(scene);
      const move = wayOut(a, b);
      if (!move || length(move) <= NOISE) return "B is out of the tile. Sink it in a little.";
      if (interval(a, UP).max - interval(b, UP).min > 0.4 + NOISE) return "B is sunk too deep. Raise it.";
      if (move[1] !== 0) return "The way out is still up. Where is another overlap smaller?";
      return tooThin(a, b);
    },
    moral: "This is why a crate that slides over a tiled floor can snag on a seam.",
  },
};
