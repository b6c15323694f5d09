import { Brush } from "../../drawing/Brush.ts";
import { drawMark } from "../../drawing/drawMark.ts";
import { drawShape } from "../../drawing/drawShape.ts";
import { ballOf, landmarksOfShape } from "../../drawing/extent.ts";
import type { Painter } from "../../drawing/painter.ts";
import { TONES } from "../../drawing/tones.ts";
import { formatNumber } from "../../explain/format.ts";
import type { Mark } from "../../explain/marks.ts";
import { intersects } from "../../geometry/intersects.ts";
import { translated } from "../../geometry/translate.ts";
import { along, type Vec3 } from "../../geometry/vector.ts";
import type { Registry } from "../../scene/Registry.ts";
import { triangleMark } from "../readout/contactMarks.ts";
import type { IdPair } from "../readout/summary.ts";
import { motionOf } from "./motion.ts";

export interface SweepPicture {
  readonly registry: Registry;
  readonly between: IdPair;
  readonly move: Vec3;
  /** The times at which to draw the moving shape too: the author's, and that of the current step. */
  readonly time: number | undefined;
  readonly stepTime: number | undefined;
  readonly reveals: boolean;
}

/** Paints paler and thinner, and hides nothing, so that a copy is not taken for the shape. */
const ghostly = (painter: Painter): Painter => ({
  ...painter,
  face: (form, placement, style) =>
    painter.face(form, placement, {
      ...style,
      layer: style.layer === "body" ? "sheet" : style.layer,
      opacity: 0.5 * (style.opacity ?? 1),
      outline: style.outline && 0.7,
    }),
  stroke: (form, placement, style) => painter.stroke(form, placement, { ...style, width: 1, opacity: 0.6 }),
});

export function paintSweep(painter: Painter, picture: SweepPicture): void {
  const { registry, between, move, time, stepTime, reveals } = picture;
  const motion = motionOf(registry, between, move);
  if (typeof motion === "string") throw new Error(`<Sweep>: ${motion}`);
  const { a, b } = motion;
  const hit = reveals ? motion.hit : null;
  const copy = (on: Painter, t: number, color = a.color): void =>
    drawShape(new Brush(on, color, "none", "full"), translated(a.shape, move, t), undefined, color);
  const mark = (drawn: Mark): void => drawMark(painter, drawn, { ...TONES, a: a.color, b: b.color });
  const middle = (t: number): Vec3 => along(ballOf(a.shape)!.center, move, t);

  for (const { center, radius } of landmarksOfShape(translated(a.shape, move, 1)))
    painter.landmark(center, radius);
  const stop = hit?.time ?? 1;
  if (stop > 0) mark({ kind: "arrow", tone: "a", stroke: "thin", start: middle(0), end: middle(stop) });
  if (stop < 1) mark({ kind: "arrow", tone: "muted", stroke: "dashed", start: middle(stop), end: middle(1) });
  if (stop > 0) copy(ghostly(painter), stop);
  if (stepTime) copy(painter, stepTime);
  if (time)
    copy(
      painter,
      time,
      reveals && intersects(translated(a.shape, move, time), b.shape) ? TONES.hit : a.color,
    );

  // The steps have marks of their own.
  if (!hit || stepTime !== undefined) return;
  if (b.shape.kind === "triangleMesh") mark(triangleMark(b.shape, hit.triangle!));
  mark({ kind: "point", tone: "hit", at: hit.point, label: `t = ${formatNumber(hit.time)}` });
}
