// Short ways to write the data that <Marks> and a method's steps take.
import type { Mark } from "../../explain/index.ts";
import type { Triangle } from "../../geometry/index.ts";
import type { Vec3 } from "../../vector.ts";

export type Tone = Mark["tone"];

const at =
  (kind: "point" | "label") =>
  (position: Vec3, tone: Tone, text?: string): Mark => ({ kind, at: position, tone, label: text });

const between =
  (kind: "segment" | "arrow", stroke?: "thin" | "dashed" | "thick") =>
  (start: Vec3, end: Vec3, tone: Tone, text?: string): Mark => ({
    kind,
    start,
    end,
    tone,
    label: text,
    stroke,
  });

export const [point, label] = [at("point"), at("label")];
export const [segment, arrow] = [between("segment"), between("arrow")];
export const [thin, dashed, thick] = [
  between("segment", "thin"),
  between("segment", "dashed"),
  between("segment", "thick"),
];

/** A thin line with no ends. */
export const endless = (through: Vec3, direction: Vec3, tone: Tone): Mark => ({
  kind: "line",
  through,
  direction,
  tone,
  stroke: "thin",
});

export const polygon = (points: readonly Vec3[], tone: Tone): Mark => ({ kind: "polygon", points, tone });

export const cornerDots = ({ a, b, c }: Triangle): Mark[] => [
  point(a, "cornerA", "a"),
  point(b, "cornerB", "b"),
  point(c, "cornerC", "c"),
];
