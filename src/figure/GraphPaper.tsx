import type { ReactNode } from "react";
import { graphStep } from "../drawing/extent.ts";
import { SEGMENT } from "../drawing/forms.ts";
import type { Painter } from "../drawing/painter.ts";
import { Painting } from "../drawing/Painting.tsx";
import { between } from "../drawing/placements.ts";
import { along, dot, reject } from "../geometry/vector.ts";

function paint(painter: Painter): void {
  const { view } = painter;
  const middle = reject(view.position, painter.flat!);
  const pixel = view.pixelSize(middle);
  const step = graphStep(pixel);
  for (const [across, way, pixels] of [
    [view.right, view.up, view.width],
    [view.up, view.right, view.height],
  ] as const) {
    const first = Math.ceil((dot(middle, across) - (pixels / 2) * pixel) / step);
    const half = (view.width + view.height) * pixel;
    for (let i = 0; i <= (pixels * pixel) / step; i++) {
      const through = along(middle, across, (first + i) * step - dot(middle, across));
      painter.stroke(SEGMENT, between(along(through, way, -half), along(through, way, half)), {
        color: "var(--tg-muted)",
        layer: "ground",
        width: 1,
        opacity: first + i === 0 ? 0.35 : 0.13,
      });
    }
  }
}

/** A flat figure's grid. Its squares are a round length at any zoom. */
export const GraphPaper = (): ReactNode => <Painting of={null} paint={paint} />;
