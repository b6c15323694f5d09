import { length, type Vec3 } from "../../../vector.ts";
import { changed, flatten, type LessonDefinition, type Preset, type ShapeSpec } from "../../frame/index.ts";
import { spot } from "../../kit/spot.ts";
import { Drawing } from "./Drawing.tsx";
import { onFloor } from "./floor.ts";
import { goalOf, moveOf, RADIUS, startOf, wallsOf, wishOf } from "./move.ts";
import { Notes } from "./Notes.tsx";
import { crosses, verdictOf } from "./verdict.ts";
import { ko } from "./ko.ts";

const wall = (x: number, z: number, halfSize: Vec3): ShapeSpec => ({
  kind: "aabb",
  center: [x, halfSize[1], z],
  halfSize,
  color: "var(--tangency-shape-1)",
  passive: true,
  draggable: false,
});

const level = (
  description: string,
  start: Vec3,
  goal: Vec3,
  walls: Preset["shapes"],
  steps = 40,
): Preset => ({
  description,
  shapes: { goal: spot("goal", goal), start: spot("start", start), ...walls },
  dials: { steps: { label: "Steps", value: steps, min: 1, max: 60, step: 1 } },
  view: [0.2, 1.15, 1],
  dragPlane: "xz",
  target: [0, 0.3, -0.3],
  zoom: 1.08,
});

const back = wall(0, -0.6, [3.5, 0.6, 0.1]);

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    slide: level("A capsule walks slantwise into a wall and slides along it.", [-3, 0, 2], [2, 0, -3], {
      wall: back,
    }),
    "head-on": level("A capsule walks straight at a wall and stops.", [0, 0, 2], [0, 0, -3], {
      wall: back,
    }),
    corner: {
      ...level("A capsule slides along one wall until a second stops it.", [-3, 0, 2], [4, 0, -3], {
        wall: wall(-0.65, -0.6, [2.85, 0.6, 0.1]),
        side: wall(2.1, 1, [0.1, 0.6, 1.5]),
      }),
      view: [-0.3, 1.15, 1],
      zoom: 0.98,
    },
    kerb: {
      ...level("A capsule's round foot lifts it on to a low kerb.", [-2.5, 0, 0], [1.5, 0, 0], {
        kerb: wall(1.5, 0, [1.5, 0.1, 1.2]),
      }),
      view: [0.05, 0.3, 1],
      target: [0.2, 0.7, 0],
      zoom: 1.1,
    },
    tunnelling: level(
      "In one long step, a capsule passes clean through a wall.",
      [-3, 0, 2],
      [2, 0, -3],
      { wall: back },
      1,
    ),
    swept: {
      ...level("A capsule is swept along the same move, and slides along the wall.", [-3, 0, 2], [2, 0, -3], {
        wall: back,
      }),
      dials: undefined,
    },
    challenge: level("A capsule is to be steered through a doorway.", [-2, 0, 2], [-2, 0, -3], {
      left: wall(-1.65, -0.6, [2.35, 0.6, 0.1]),
      right: wall(3, -0.6, [1, 0.6, 0.1]),
    }),
  },
  Drawing,
  Notes,
  constrain: (wanted, id) => flatten(id, { position: onFloor(wanted.shape(id, "point").position) }),
  verdict: verdictOf,
  challenge: {
    task: "Aim at the wall, not at the doorway, and still end up on the far side. No tunnelling.",
    check(scene) {
      const { trail } = moveOf(scene);
      if (changed(scene, "left", "right")) return "A wall has changed: Reset brings it back.";
      if (startOf(scene)[2] < 0) return "Start on the near side of the wall.";
      if (length(wishOf(scene)) / scene.dial("steps") > RADIUS)
        return "Take steps no longer than the radius, 0.5.";
      if (!crosses(wallsOf(scene), startOf(scene), goalOf(scene)))
        return "The dashed line must lead through a wall.";
      if (trail.at(-1)![2] > -1.2) return "It is not through yet. Which way does the wall let it slide?";
      const [x] = trail.find(([, , z]) => z <= -0.6)!;
      return Math.abs(x) < 4 ? null : "It went round the end of the wall. Find the doorway.";
    },
    moral: "Sliding found the opening, and the round side slipped past its edge. Players never aim exactly.",
  },
};
