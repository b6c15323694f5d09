import type { Vec3 } from "../../../vector.ts";
import type { Preset } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";

/** The level of the knot's leaves. */
export const DEEPEST = 8;

const built = (level: number, description: string): Preset => ({
  description,
  shapes: {},
  dials: { level: { label: "Level", value: level, min: 0, max: DEEPEST, step: 1 } },
  view: [0.22, 0.16, 1],
  target: [0, 0, 0],
  // prettier-ignore
  subject: [[-2.7, 0, 0.8], [2.7, 0, 0.8], [0, 2.2, 0.8], [0, -2.2, 0.8]],
});

const cast = (level: number, origin: Vec3, direction: Vec3, description: string): Preset => ({
  ...built(level, description),
  shapes: { ray: { kind: "ray", label: "ray", origin, direction, color: COLORS.a, passive: true } },
  // prettier-ignore
  subject: [[-3.3, 0, 0.8], [2.7, 0, 0.8], [0, 2.2, 0.8], [0, -2.2, 0.8]],
});

const FROM: Vec3 = [-2.8, -1.5, 0];
const AIM: Vec3 = [1, 0.4, 0];

export const PRESETS = {
  "first-split": built(1, "A knot's triangles are shared out between two boxes."),
  "level-three": built(3, "After three rounds of splitting, eight boxes follow the knot."),
  leaves: built(DEEPEST, "The smallest boxes hold four triangles each, and hug the knot."),
  descent: cast(4, FROM, AIM, "A ray hits a knot. Of the boxes at one level, it opens few."),
  "to-the-leaves": cast(
    DEEPEST,
    FROM,
    AIM,
    "A ray's descent ends in a few small boxes, whose triangles it tests.",
  ),
  miss: cast(1, [-2.8, -0.3, 0], [1, -1.1, 0], "A ray enters a knot's box, and leaves it without a hit."),
  challenge: cast(5, FROM, AIM, "A ray and a knot, to be aimed so that a miss costs as much as it can."),
};
