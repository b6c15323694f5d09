import type { Vec3 } from "../../../vector.ts";
import type { Preset } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";

const round = (volume: number, turn: number, climb: number, center: Vec3, description: string): Preset => ({
  description,
  shapes: { ball: { kind: "sphere", label: "ball", center, radius: 0.3, color: COLORS.a, passive: true } },
  dials: {
    volume: { label: "Volume", value: volume, min: 0, max: 3, step: 1 },
    turn: { label: "Turn, °", value: turn, min: -180, max: 180, step: 1 },
    climb: { label: "Climb, °", value: climb, min: -90, max: 90, step: 1 },
  },
  view: [0.3, 0.55, 1],
  target: [0, 0, 0],
  // prettier-ignore
  subject: [[-3.3, 0, 1], [3.3, 0, -1], [0, 2.6, -1.3], [0, -2.6, 1.3]],
});

const ABOVE: Vec3 = [-1.1, 1.1, -0.9];

export const PRESETS = {
  sphere: round(0, 0, 0, ABOVE, "A sphere round an aeroplane also holds a ball that flies well above it."),
  aabb: {
    ...round(1, 0, 0, ABOVE, "An AABB fits a level aeroplane closely, and the ball is outside it."),
    // From higher up, the ball would seem to be in the box.
    view: [0.3, 0.08, 1],
  } satisfies Preset,
  "aabb-turned": round(
    1,
    -30,
    35,
    ABOVE,
    "The aeroplane turns and climbs, and its AABB grows to reach the ball.",
  ),
  obb: round(2, -30, 35, ABOVE, "An OBB turns with the aeroplane, and the ball is outside it."),
  hull: round(
    3,
    30,
    35,
    [0.25, 1.3, -1.9],
    "A hull is wrapped tight round the aeroplane's nose, wings and tail.",
  ),
  challenge: round(
    2,
    0,
    30,
    [-1.5, 2, 0],
    "An aeroplane in both its OBB and its AABB, with a ball to place.",
  ),
};
