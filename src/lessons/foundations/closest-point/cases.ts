import type { Vec3 } from "../../../vector.ts";
import type { Preset, ShapeSpec } from "../../frame/index.ts";

const BOX = { label: "box", center: [0, 0, 0], halfSize: [1.5, 1, 1] } as const;
const AABB: ShapeSpec = { kind: "aabb", ...BOX };
const OBB: ShapeSpec = {
  kind: "obb",
  ...BOX,
  halfSize: [1.5, 0.5, 0.75],
  rotation: [0, 0, Math.atan2(3, 4)],
};
const PLANE: ShapeSpec = { kind: "plane", label: "plane", normal: [0.6, 0.8, 0], distance: 0.5 };
const SEGMENT: ShapeSpec = { kind: "segment", label: "segment", start: [-2, 0, 0], end: [2, 0, 0] };
const TRIANGLE: ShapeSpec = {
  kind: "triangle",
  label: "triangle",
  a: [-2, 0, 1],
  b: [2, 0, 1],
  c: [0, 0, -2],
};

// A triangle's steps keep the name p for the point's foot on its plane.
const near = (shape: ShapeSpec, position: Vec3, description: string, look?: Partial<Preset>): Preset => ({
  description,
  shapes: { p: { kind: "point", label: shape.kind === "triangle" ? "point" : "p", position }, shape },
  step: "last",
  ...look,
});

const CLAMP = { step: 2, view: [0.4, 0.35, 1] } as const;
const OVER_TRIANGLE = { view: [0.1, 0.7, 1] } as const;

export const presets = {
  "aabb-face": near(
    AABB,
    [3, 0.5, 0],
    "A point beside a box. One coordinate is clamped, onto a face.",
    CLAMP,
  ),
  "aabb-edge": near(AABB, [2.5, 2, 0], "A point off an edge of a box. Two coordinates are clamped.", CLAMP),
  "aabb-corner": near(
    AABB,
    [2.5, 2, -2],
    "A point off a corner of a box. All three coordinates are clamped.",
    {
      ...CLAMP,
      view: [0.75, 0.35, 1],
    },
  ),
  inside: near(AABB, [0.5, 0.25, 0], "A point inside a box is its own closest point.", CLAMP),
  obb: near(OBB, [-0.8, 1.9, 0], "A point above the face of a turned box.", {
    view: [0.05, 0.5, 1],
    zoom: 0.9,
  }),
  plane: near(PLANE, [1.5, 2, 0], "A point, and its foot on a plane.", { view: [0.15, 0.25, 1], zoom: 0.8 }),
  segment: near(SEGMENT, [1, 1.5, 0], "A point whose shadow falls between the ends of a segment.", {
    view: [0, 0.3, 1],
  }),
  "segment-end": near(SEGMENT, [3, 1.5, 0], "A point whose shadow falls past the end of a segment.", {
    view: [0, 0.3, 1],
  }),
  "triangle-face": near(TRIANGLE, [0.75, 1.5, 0.25], "A point above the face of a triangle.", OVER_TRIANGLE),
  "triangle-edge": near(TRIANGLE, [2.2, 1, -1.3], "A point beyond one edge of a triangle.", OVER_TRIANGLE),
  "triangle-corner": near(TRIANGLE, [3, 0.5, 1.5], "A point beyond a corner of a triangle.", OVER_TRIANGLE),
  challenge: near(
    { kind: "triangle", label: "triangle", a: [-2.5, 0, 0], b: [2.5, 0, 0], c: [0.5, 1, 0] },
    [-1.5, 1.6, 0],
    "A point beside a long, low triangle.",
    { view: [0, 0, 1], target: [0, 0.3, 0], dragPlane: "xy" },
  ),
} satisfies Record<string, Preset>;
