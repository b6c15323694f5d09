"use client";
import type { ReactNode } from "react";
import { drawArrowhead } from "../../drawing/drawMark.ts";
import { between } from "../../drawing/placements.ts";
import { SEGMENT } from "../../drawing/forms.ts";
import type { Painter } from "../../drawing/painter.ts";
import { TONES } from "../../drawing/tones.ts";
import { Painting } from "../../drawing/Painting.tsx";
import { ORIGIN } from "../../explain/steps/draw.ts";
import { scale, unit, type Vec3 } from "../../geometry/vector.ts";

interface AxisProps {
  direction: Vec3;
  /** Draws the direction itself too, as an arrow from the origin. */
  arrow?: boolean;
  /** How much of it, to either side of the origin, counts as part of the scene. */
  reach?: number;
}

function paint(painter: Painter, { direction, arrow, reach = 0 }: AxisProps): void {
  const u = unit(direction);
  if (!u) return;
  const far = 2.5 * painter.region.radius;
  for (const side of [1, -1]) {
    const style = { color: TONES.muted, layer: "edge", width: 1.2, fadeFrom: 0.6, behind: 1 } as const;
    painter.stroke(SEGMENT, between(ORIGIN, scale(u, side * far)), style);
    painter.landmark(scale(u, side * reach));
  }
  if (!arrow) return;
  painter.stroke(SEGMENT, between(ORIGIN, direction), { color: TONES.b, layer: "mark", width: 2.4 });
  drawArrowhead(painter, direction, u, TONES.b);
}

/** The line through the origin on which shadows fall. It lies under the marks, so that they cover it. */
export const Axis = (props: AxisProps): ReactNode => <Painting of={props} paint={paint} />;
