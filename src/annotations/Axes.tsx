import type { ReactNode } from "react";
import { drawArrowhead } from "../drawing/drawMark.ts";
import { graphStep, roundLength } from "../drawing/extent.ts";
import { SEGMENT } from "../drawing/forms.ts";
import { between } from "../drawing/placements.ts";
import { TONES } from "../drawing/tones.ts";
import { readLength, refuse } from "../geometry/fields.ts";
import { WORLD_AXES } from "../geometry/rotation.ts";
import { along, cross, dot, length, negate, scale, sub, unit, type Vec3 } from "../geometry/vector.ts";
import { transformVector } from "../scene/toWorld.ts";
import { Annotation, type Drawing } from "./Annotation.tsx";

export interface AxesProps {
  /** How far each axis runs, both ways from the origin. By default, across the scene. */
  length?: number;
  /** A CSS colour. */
  color?: string;
}

const TICK_PIXELS = 4;
const LEAST_SPACING_PIXELS = 34;
/** The axes stop this far short of the picture's edges, to leave room for their names. */
const EDGE_PIXELS = 30;
const MOST_TICKS = 100;

/** A tick's number has no rounding noise and loses no digit. */
const numberAt = (value: number): string => String(Number(value.toPrecision(12))).replace("-", "−");

function draw({ painter, props, matrix, point, color }: Drawing<AxesProps>): void {
  const { view, region, flat } = painter;
  const origin = point("origin", [0, 0, 0]);
  const given = props.length === undefined ? null : readLength("axes", "length", props.length);
  if (given !== null && given <= 0) refuse("axes", "length", "must be above 0", given);
  const pixel = Math.abs(view.pixelSize(origin));

  WORLD_AXES.forEach((own, index) => {
    const axis = transformVector(own, matrix);
    const [direction, size] = [unit(axis), length(axis)];
    if (!direction || (flat && Math.abs(dot(direction, flat)) > 0.999)) return;
    const at = (t: number): Vec3 => along(origin, axis, t);
    if (given) for (const side of [-given, given]) point("length", scale(own, side));
    const across = unit(cross(view.back, direction));
    if (!across) return;

    const acrossPicture = Math.min(
      (view.width / 2 - EDGE_PIXELS) / Math.abs(dot(direction, view.right)),
      (view.height / 2 - EDGE_PIXELS) / Math.abs(dot(direction, view.up)),
    );
    const half = (flat ? acrossPicture * pixel : 1.15 * region.radius) / size;
    const middle = dot(sub(flat ? view.position : region.center, origin), direction) / size;
    const from = given ? -given : flat ? middle - half : Math.min(0, middle - half);
    let to = given ?? middle + half;
    // Its tip and its name must be in the picture.
    for (let i = 0; i < 30 && !given && !flat && to > 0 && !view.shows(at(to), EDGE_PIXELS); i++) to *= 0.95;
    painter.stroke(SEGMENT, between(at(from), at(to)), { color, layer: "edge", width: 1.2, behind: 0.4 });
    drawArrowhead(painter, at(to), direction, color, 10);
    painter.label({ text: "xyz"[index]!, quiet: true }, color, { points: [at(to)], awayFrom: at(from) });

    const unitPixels = (size * length(cross(view.back, direction))) / pixel;
    const step = flat ? graphStep(pixel / size) : roundLength((2.5 * LEAST_SPACING_PIXELS) / unitPixels);
    if ((to - from) / step > MOST_TICKS) return;
    // Numbers go below an axis, or to its left.
    const out = dot(across, along(view.up, view.right, 0.5)) > 0 ? negate(across) : across;
    for (
      let n = 0, first = Math.ceil(from / step);
      (first + n) * step < to - 12 / unitPixels && n < MOST_TICKS;
      n++
    ) {
      const t = (first + n) * step;
      if (t === 0) continue;
      const tick = between(along(at(t), out, TICK_PIXELS * pixel), along(at(t), out, -TICK_PIXELS * pixel));
      painter.stroke(SEGMENT, tick, { color, layer: "edge", width: 1.2, behind: 0.4 });
      const spot = { points: [at(t)], awayFrom: along(at(t), out, -10 * pixel), optional: true };
      painter.label({ text: numberAt(t), quiet: true }, color, spot);
    }
  });
}

/** Numbered axes through the origin of their parent. A flat figure gets two. */
export function Axes({ color = TONES.muted, ...rest }: AxesProps): ReactNode {
  return <Annotation name="Axes" props={{ ...rest, color }} draw={draw} />;
}
