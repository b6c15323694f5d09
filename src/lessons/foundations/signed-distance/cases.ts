import type { Vec3 } from "../../../vector.ts";
import type { Preset } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";

const beside = (description: string, position: Vec3, normal: Vec3 = [0.6, 0.8, 0], distance = 1): Preset => ({
  description,
  shapes: {
    p: { kind: "point", label: "p", position, color: COLORS.a, passive: true },
    plane: { kind: "plane", label: "n", normal, distance, color: COLORS.b, passive: true },
  },
  distance: 12,
  view: [0.08, 0.14, 1],
  target: [0.6, 0.45, 0],
});

export const presets = {
  "in-front": beside("A point 2 in front of a plane, on the side that its normal points to.", [3, 1.5, 0]),
  behind: beside("A point 2 behind a plane, on the side that its normal points away from.", [1, -2, 0]),
  "on-the-plane": beside("A point that lies on a plane.", [3, -1, 0]),
  "flipped-normal": beside(
    "The same plane with n and d both negated. The point that was in front is now behind.",
    [3, 1.5, 0],
    [-0.6, -0.8, 0],
    -1,
  ),
  "two-conventions": beside(
    "The same four numbers read by two conventions give two planes, mirrored about the origin.",
    [1.6, -1.2, 0],
  ),
  challenge: beside("A plane to turn and slide, between the origin and a point.", [3, 1.5, 0]),
} satisfies Record<string, Preset>;
