"use client";
import { useCallback, type ReactNode } from "react";
import { drawArrowhead } from "../../drawing/drawMark.ts";
import { between } from "../../drawing/placements.ts";
import type { Sketch } from "../../drawing/Sketch.ts";
import { TONES } from "../../drawing/tones.ts";
import { usePainting } from "../../drawing/useSketch.ts";
import { ORIGIN } from "../../explain/steps/draw.ts";
import { scale, unit, type Vec3 } from "../../geometry/vector.ts";
import { useStable } from "../../scene/sameData.ts";

interface AxisProps {
  direction: Vec3;
  /** Draws the direction itself too, as an arrow from the origin. */
  arrow?: boolean;
  /** How much of it, to either side of the origin, counts as part of the scene. */
  reach?: number;
}

/** The line through the origin on which shadows fall. It lies under the marks, so that they cover it. */
export function Axis(props: AxisProps): ReactNode {
  const { direction, arrow, reach = 0 } = useStable(props);
  const paint = useCallback(
    (sketch: Sketch) => {
      const u = unit(direction);
      if (!u) return;
      const far = 2.5 * sketch.stage.region.radius;
      for (const side of [1, -1]) {
        const style = { color: TONES.muted, layer: "edge", width: 1.2, fadeFrom: 0.6 } as const;
        sketch.stroke("segment", between(ORIGIN, scale(u, side * far)), style);
        sketch.stroke("segment", between(ORIGIN, scale(u, side * far)), { ...style, hidden: true });
        sketch.landmarks.push({ center: scale(u, side * reach), radius: 0 });
      }
      if (!arrow) return;
      sketch.stroke("segment", between(ORIGIN, direction), { color: TONES.b, layer: "markFace", width: 2.4 });
      drawArrowhead(sketch, direction, u, TONES.b);
    },
    [direction, arrow, reach],
  );
  return <primitive object={usePainting(paint)} />;
}
