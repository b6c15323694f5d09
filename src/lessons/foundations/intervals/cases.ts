import type { Vec3 } from "../../../vector.ts";
import type { Preset, ShapeSpec } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";

const BOX = { center: [2, 2, -1.5], halfSize: [1.5, 0.75, 0.5], color: COLORS.a, passive: true } as const;
const ALIGNED: ShapeSpec = { kind: "aabb", ...BOX };
const TURNED: ShapeSpec = { kind: "obb", ...BOX, rotation: [0.5, 0.3, 0.45] };

// Each view is at right angles to its axis, so that the drops onto the axis look square.
const overAxis = (description: string, box: ShapeSpec, tip: Vec3 = [4, 0, -3]): Preset => ({
  description,
  shapes: { box, axis: { kind: "point", label: "axis", position: tip, color: COLORS.b, passive: true } },
  distance: 9,
  view: [0.6, 0.35, 0.8],
  target: [2, 1.45, -1.5],
  projection: "orthographic",
});

export const presets = {
  aabb: overAxis("An axis-aligned box casts a shadow from 1 to 4 on a slanting axis.", ALIGNED),
  obb: overAxis("The same box, turned, casts a shadow with the same middle and another length.", TURNED),
  "eight-corners": overAxis(
    "All eight corners of a box drop onto an axis. The outer two end its shadow.",
    TURNED,
  ),
  "centre-and-radius": overAxis(
    "A walk from a box's centre to its farthest corner, whose three legs add up to the projected radius.",
    TURNED,
  ),
  challenge: {
    ...overAxis(
      "A fixed box, and an axis to turn.",
      { ...ALIGNED, center: [0, 2.2, 0], draggable: false },
      [3.5, 0, -1.05],
    ),
    view: [0.3, 0.4, 1],
    target: [0.3, 1.1, 0],
    distance: 12,
  },
} satisfies Record<string, Preset>;
