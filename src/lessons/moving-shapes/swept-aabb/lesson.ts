import { aabb, intersects, segment, sweep } from "../../../geometry/index.ts";
import { add, type Vec3 } from "../../../vector.ts";
import { changed, type LessonDefinition, type Preset, type ShapeSpec } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { endAt, flatView } from "../motion.ts";
import { runIn, verdictOf } from "./run.ts";
import { Drawing, Notes } from "./views.tsx";
import { ko } from "./ko.ts";

const block = (label: string, x: number, y: number, width: number, height: number): ShapeSpec => ({
  kind: "aabb",
  label,
  center: [x, y, 0],
  halfSize: [width, height, 0.5],
  color: COLORS.b,
  passive: true,
});

const moved = (
  description: string,
  center: Vec3,
  end: Vec3,
  walls: Preset["shapes"],
  passes = 1,
  skin = 0,
): Preset => ({
  description,
  shapes: {
    box: { kind: "aabb", label: "box", center, halfSize: [0.5, 0.4, 0.5] },
    ...walls,
    end: endAt(end),
  },
  dials: {
    passes: { label: "Passes", value: passes, min: 1, max: 3, step: 1 },
    skin: { label: "Skin", value: skin, min: 0, max: 0.2, step: 0.01 },
  },
  ...flatView(3.9, 2.7),
});

const WALL = { wall: block("wall", 0.5, -0.4, 1, 1) };
const TILES = { left: block("tile 1", -1.5, -1, 1.5, 0.4), right: block("tile 2", 1.5, -1, 1.5, 0.4) };
const START: Vec3 = [-3.2, 0.7, 0];
const BELOW: Vec3 = [2.2, -2.3, 0];

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    grow: moved("A box hits a wall where its centre hits the grown wall.", [-3, -1.2, 0], [2, 1.8, 0], WALL),
    miss: moved(
      "A box passes a wall's corner, in one slab and then the other.",
      [-3, 0, 0],
      [0, 2.1, 0],
      WALL,
    ),
    slide: moved(
      "A box hits a wall at a slant, and slides up it.",
      [-3, -1.6, 0],
      [2, 1.4, 0],
      { wall: block("wall", 0, 0, 0.4, 1.8) },
      2,
    ),
    seam: moved("A box slides along a floor, and catches between two tiles.", START, BELOW, TILES, 3),
    skin: moved("A box that keeps a thin gap glides over the seam.", START, BELOW, TILES, 3, 0.1),
    challenge: moved(
      "A box that hits a wall, to be aimed so that it only clips it.",
      [-3, 0, 0],
      [3, 0, 0],
      WALL,
    ),
  },
  Drawing,
  Notes,
  verdict: verdictOf,
  marks: false,
  grid: false,
  challenge: {
    task: "A shortcut tests the box at both ends, and casts its centre at the real wall. Find a hit that it misses.",
    check(scene) {
      const { box, walls, move } = runIn(scene);
      const [wall, end] = [walls[0]!, add(box.center, move)];
      if (changed(scene, "box_halfSize", "wall_halfSize")) return "A size has changed: Reset brings it back.";
      if (!sweep(box, wall, move)) return "The box misses the wall.";
      if (intersects(box, wall)) return "The test at the start finds this one.";
      if (intersects(aabb({ ...box, center: end }), wall)) return "The test at the end finds this one.";
      return intersects(segment({ start: box.center, end }), wall)
        ? "The centre's ray finds this one."
        : null;
    },
    moral: "A ray has no width. It stands for the box only once the wall has grown by the box's size.",
  },
};
