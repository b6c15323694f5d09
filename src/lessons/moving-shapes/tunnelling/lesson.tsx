import type { ReactNode } from "react";
import { dashed, label, thin } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { Marks } from "../../../index.ts";
import { add } from "../../../vector.ts";
import {
  changed,
  Dials,
  Switch,
  type LessonDefinition,
  type LessonStateProps,
  type Preset,
} from "../../frame/index.ts";
import { sidesOf } from "../../kit/corners.ts";
import { flatView, OUT_OF_PAGE, rectangle } from "../motion.ts";
import { shotIn, verdictOf } from "./shot.ts";
import { ko } from "./ko.ts";

/** With shorter steps than this, the frames' numbers would run together. */
const ROOM_FOR_A_NUMBER = 0.7;

function Drawing({ scene }: LessonStateProps): ReactNode {
  const { bullet, wall, ends, stopped, step, zone } = shotIn(scene);
  const [, right, , left] = sidesOf(rectangle(wall.center, [zone / 2, wall.halfSize[1], 0]));
  const marks: Mark[] = [
    dashed(...left!, "muted"),
    dashed(...right!, "muted"),
    thin(bullet.center, ends.at(-1) ?? bullet.center, "muted"),
    ...ends.flatMap((end, i) => {
      const tone = stopped && i === ends.length - 1 ? "hit" : "a";
      const number = label(add(end, [0, -bullet.radius - 0.2, 0]), tone, String(i + 1));
      const copy: Mark = { kind: "circle", center: end, normal: OUT_OF_PAGE, radius: bullet.radius, tone };
      return [copy, ...(step >= ROOM_FOR_A_NUMBER ? [number] : [])];
    }),
  ];
  return <Marks marks={marks} />;
}

function Notes(props: LessonStateProps): ReactNode {
  const { say } = props.scene;
  const { step, zone } = shotIn(props.scene);
  return (
    <>
      <div className="tangency-working">{say`Each step is ${step}. The dashed zone is ${zone} wide.`}</div>
      {props.scene.preset.dials!.swept && <Switch name="swept" {...props} />}
      <Dials {...props} names={["speed", "rate"]} />
    </>
  );
}

const fired = (description: string, speed: number, rate: number): Preset => ({
  description,
  shapes: {
    bullet: { kind: "sphere", label: "bullet", center: [-2.5, 0, 0], radius: 0.2 },
    wall: { kind: "aabb", label: "wall", center: [0, 0, 0], halfSize: [0.05, 1.2, 1] },
  },
  dials: {
    speed: { label: "Speed", value: speed, min: 10, max: 300, step: 2 },
    rate: { label: "Frame rate", value: rate, min: 30, max: 240, step: 10 },
  },
  ...flatView(3.2, 1.6),
  target: [0.3, 0, 0],
});

const swept = fired("The same bullet is swept along each step, and stops at the wall.", 90, 60);

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    through: fired("A bullet is before a thin wall in one frame, and beyond it in the next.", 90, 60),
    slow: fired("A slow bullet takes steps too short to cross the wall unseen.", 24, 60),
    lucky: fired("A fast bullet happens to end a frame in the wall.", 150, 60),
    "smaller-steps": fired("At four times the frame rate, a faster bullet still passes through.", 240, 240),
    swept: {
      ...swept,
      dials: { ...swept.dials, swept: { label: "Sweep each step", value: 1, min: 0, max: 1, step: 1 } },
    },
    challenge: fired("A bullet that a high frame rate catches, to be slipped through the wall.", 90, 240),
  },
  Drawing,
  Notes,
  verdict: verdictOf,
  marks: false,
  grid: false,
  challenge: {
    task: "At a frame rate of 240, get the bullet through the wall with a speed of 150 or less.",
    check(scene) {
      const { bullet, wall, step, zone } = shotIn(scene);
      if (changed(scene, "wall_halfSize", "bullet_radius"))
        return "A size has changed: Reset brings it back.";
      if (scene.dial("rate") !== 240) return "Keep the frame rate at 240.";
      if (scene.dial("speed") > 150) return "That is faster than 150.";
      if (Math.abs(bullet.center[1] - wall.center[1]) > wall.halfSize[1]) return "Aim squarely at the wall.";
      if (verdictOf(scene).word === "Tunnelled") return null;
      return step <= zone
        ? "No step this short can cross the zone."
        : "The step is long enough. Now no frame must end in the zone.";
    },
    moral: "Any step longer than the zone gets through from some start. That is why the bug comes and goes.",
  },
};
