import type { ReactNode } from "react";
import { drawArrowhead } from "../drawing/drawMark.ts";
import { SEGMENT } from "../drawing/forms.ts";
import { between } from "../drawing/placements.ts";
import { formatNumber } from "../explain/format.ts";
import { readLength } from "../geometry/fields.ts";
import {
  along,
  cross,
  distance,
  midpoint,
  sub,
  unit,
  type Vec3,
  type Vec3Input,
} from "../geometry/vector.ts";
import { Annotation, type Drawing } from "./Annotation.tsx";

export interface DimensionProps {
  /** One end of what is measured. */
  start: Vec3Input;
  /** The other end. */
  end: Vec3Input;
  /** Moves the line this many pixels to the left of the way from `start` to `end`; to the right if negative. */
  offset?: number;
  /** Text beside it. By default its length; `""` for none. */
  label?: string;
  /** Maths to typeset beside it, in place of `label`. */
  tex?: string;
  /** A CSS colour. */
  color?: string;
}

const TICK_PIXELS = 6;
const HEAD_PIXELS = 9;

function draw({ painter, props, point, color, text }: Drawing<DimensionProps>): void {
  const { view } = painter;
  const [start, end] = [point("start", props.start), point("end", props.end)];
  const offset = readLength("dimension", "offset", props.offset ?? 0);
  const way = sub(end, start);
  const left = unit(cross(view.back, way)) ?? view.up;
  const pixel = Math.abs(view.pixelSize(midpoint(start, end)));
  const aside = (p: Vec3, pixels: number): Vec3 => along(p, left, pixels * pixel);
  const line = (p: Vec3, q: Vec3): void =>
    painter.stroke(SEGMENT, between(p, q), { color, layer: "mark", width: 1.2 });

  const [from, to] = [aside(start, offset), aside(end, offset)];
  line(from, to);
  painter.keepClear(from, to);
  for (const p of [start, end]) {
    line(aside(p, Math.min(0, offset - TICK_PIXELS)), aside(p, Math.max(0, offset + TICK_PIXELS)));
  }
  if (distance(start, end) > 3 * HEAD_PIXELS * pixel) {
    drawArrowhead(painter, to, way, color, HEAD_PIXELS);
    drawArrowhead(painter, from, sub(start, end), color, HEAD_PIXELS);
  }
  const spot = {
    points: [midpoint(from, to)],
    line: way,
    awayFrom: offset ? midpoint(start, end) : undefined,
  };
  painter.label(text ?? formatNumber(distance(start, end)), color, spot);
}

/** A measured length, as on a technical drawing. */
export function Dimension(props: DimensionProps): ReactNode {
  return <Annotation name="Dimension" props={props} draw={draw} />;
}
