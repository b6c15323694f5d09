// Short ways to write marks.
import type { Triangle } from "../geometry/shapes.ts";
import { along, type Vec3 } from "../geometry/vector.ts";
import type { Mark, Tone } from "./marks.ts";

type Stroke = "thin" | "dashed" | "thick";

export const point = (at: Vec3, tone: Tone, label?: string): Mark => ({ kind: "point", at, tone, label });

export const label = (at: Vec3, tone: Tone, text: string): Mark => ({ kind: "label", at, tone, label: text });

export const arrow = (start: Vec3, end: Vec3, tone: Tone, label?: string): Mark => ({
  kind: "arrow",
  start,
  end,
  tone,
  label,
});

const segmentIn =
  (stroke?: Stroke) =>
  (start: Vec3, end: Vec3, tone: Tone, label?: string): Mark => ({
    kind: "segment",
    start,
    end,
    tone,
    label,
    stroke,
  });

export const segment = segmentIn();
export const thin = segmentIn("thin");
export const dashed = segmentIn("dashed");
export const thick = segmentIn("thick");

export const endless = (through: Vec3, direction: Vec3, tone: Tone, stroke: Stroke = "dashed"): Mark => ({
  kind: "line",
  through,
  direction,
  tone,
  stroke,
});

export const polygon = (points: readonly Vec3[], tone: Tone, label?: string): Mark => ({
  kind: "polygon",
  points,
  tone,
  label,
});

/** An arrow `size` long from `start`, for a unit vector. */
export const pointer = (start: Vec3, direction: Vec3, size: number, tone: Tone, label?: string): Mark =>
  arrow(start, along(start, direction, size), tone, label);

export const cornerDots = ({ a, b, c }: Triangle): Mark[] => [
  point(a, "cornerA", "a"),
  point(b, "cornerB", "b"),
  point(c, "cornerC", "c"),
];
