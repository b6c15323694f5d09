import type { ReactNode } from "react";
import { sweep } from "../../../geometry/index.ts";
import { ORIGIN } from "../../../geometry/vector.ts";
import { Sweep } from "../../../index.ts";
import { dot, length, type Vec3 } from "../../../vector.ts";
import {
  type LessonDefinition,
  type LessonState,
  type LessonStateProps,
  type Preset,
  type ShapeSpec,
} from "../../frame/index.ts";
import { endAt, flatView, moveFrom } from "../motion.ts";
import { ko } from "./ko.ts";

export const moveIn = (scene: LessonState): Vec3 =>
  moveFrom(scene.shape<"sphere" | "obb">("a").center, scene);

function Drawing({ scene }: LessonStateProps): ReactNode {
  return <Sweep between={["a", "b"]} move={moveIn(scene)} steps step={scene.preset.step} />;
}

const pair = (a: ShapeSpec, b: ShapeSpec, end: Vec3): Preset["shapes"] => ({
  a: { label: "A", ...a },
  b: { label: "B", ...b },
  end: endAt(end),
});

const crate = (center: Vec3, rotation: Vec3 = [0, 0, 0.3]): ShapeSpec => ({
  kind: "obb",
  center,
  halfSize: [0.6, 0.45, 0.45],
  rotation,
});

// prettier-ignore
const ROCK: ShapeSpec = {
  kind: "hull",
  points: [[-1.3, -0.9, 0], [0.2, -1.4, 0], [1.3, -0.5, 0], [0.9, 1.1, 0], [-0.9, 0.3, 0]],
  position: [1.2, -0.6, 0],
  rotation: ORIGIN,
};

const flat = (description: string, shapes: Preset["shapes"], step?: Preset["step"]): Preset => ({
  description,
  shapes,
  step,
  ...flatView(3.8, 2.2),
});

const discs = (y: number): Preset["shapes"] =>
  pair(
    { kind: "sphere", center: [-3, y, 0], radius: 0.5 },
    { kind: "sphere", center: [0, -0.5, 0], radius: 1.25 },
    [3, y, 0],
  );

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    advance: flat(
      "A box advances on a polygon, by safe steps.",
      pair(crate([-3, 0.8, 0]), ROCK, [3.4, 0.8, 0]),
      1,
    ),
    solid: {
      description: "In space, a tilted box advances on a capsule.",
      shapes: pair(
        crate([-2.8, 1.2, 0], [0.4, 0.5, 0.3]),
        { kind: "capsule", start: [0.4, -0.6, 0.8], end: [1.6, 1.3, -0.6], radius: 0.5 },
        [3, 0.6, 0],
      ),
      view: [-0.4, 0.45, 1],
      step: 1,
    },
    miss: flat("A box passes over a polygon.", pair(crate([-3, 0.8, 0]), ROCK, [3.4, 1.8, 0])),
    graze: flat("A ball just grazes another, and the steps grow ever shorter.", discs(1.25), 2),
    start: flat("A box overlaps a polygon before it moves.", pair(crate([-0.1, -0.6, 0]), ROCK, [-3, 1, 0])),
    challenge: flat("A ball that hits another squarely, to be aimed for a glancing hit.", discs(0)),
  },
  Drawing,
  drawsSteps: true,
  grid: false,
  challenge: {
    task: "Make the method work hard: land a hit in which less than a third of the move is along the normal.",
    check(scene) {
      const move = moveIn(scene);
      const hit = sweep(scene.shape("a", "sphere"), scene.shape("b", "sphere"), move);
      if (!hit) return "A misses B.";
      if (hit.time === 0) return "Start clear of B.";
      const share = dot(hit.normal, move) / length(move);
      return share < 1 / 3 ? null : scene.say`The share along the normal is ${share}. Aim nearer the rim.`;
    },
    moral:
      "The more glancing the hit, the more the normal turns from round to round, and the longer the list.",
  },
};
